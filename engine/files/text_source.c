#include "engine/files/text_source.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/files/typography.h"

#include <errno.h>
#include <iconv.h>
#include <inttypes.h>

enum { CHUNK_SIZE = 64 << 10, SIGNATURE_SIZE = 4, UTF8_GROWTH_MAX = 3 };

typedef struct {
    iconv_t iconv;
    size_t unit_size; /* Of the encoding that it reads; 0 until it is opened. */
} Decoder;

struct TextSource {
    Unpacker *unpacker;
    bool started;
    bool ended;
    Decoder wide;   /* For the whole of a file in UTF-16 or UTF-32. */
    Decoder legacy; /* For single lines. */
    Buffer undecoded;
    Buffer text;
    size_t at; /* Where in `text` the next line starts. */
    bool head_dropped;
    Buffer line;
    int64_t line_number;
    bool inside_line;
};

static bool decoder_open(Decoder *decoder, const char *encoding, size_t unit_size, Error *err) {
    decoder->iconv = iconv_open("UTF-8", encoding);
    if ((intptr_t)decoder->iconv == -1)
        return error_input(err, "this system cannot read %s; save the file as UTF-8", encoding);
    decoder->unit_size = unit_size;
    return true;
}

/* Returns how many bytes it left, as the start of a character that is not yet whole. */
static size_t decoder_add(const Decoder *decoder, char *bytes, size_t length, Buffer *out) {
    while (length) {
        size_t room = length * UTF8_GROWTH_MAX;
        char *end = buffer_reserve(out, room);
        bool done = iconv(decoder->iconv, &bytes, &length, &end, &room) != (size_t)-1;
        out->length = (size_t)(end - out->data);
        if (done || errno != EILSEQ) break;
        buffer_add_text(out, "\uFFFD");
        bytes += decoder->unit_size;
        length -= decoder->unit_size;
    }
    return length;
}

TextSource *text_source_new(Unpacker *unpacker) {
    TextSource *source = memory_new(1, sizeof *source);
    source->unpacker = unpacker;
    return source;
}

void text_source_free(TextSource *source) {
    if (!source) return;
    if (source->wide.unit_size) iconv_close(source->wide.iconv);
    if (source->legacy.unit_size) iconv_close(source->legacy.iconv);
    buffer_free(&source->undecoded);
    buffer_free(&source->text);
    buffer_free(&source->line);
    free(source);
}

static void drop_start(Buffer *buffer, size_t length) {
    buffer->length -= length;
    memmove(buffer->data, buffer->data + length, buffer->length);
}

static bool read_chunk(TextSource *source, Buffer *into, Error *err) {
    size_t length = 0;
    if (!unpacker_read(source->unpacker, buffer_reserve(into, CHUNK_SIZE), CHUNK_SIZE, &length,
                       err))
        return false;
    into->length += length;
    source->ended = length == 0;
    return true;
}

/* In a signature, `a` is any ASCII text and `?` is any byte. */
static bool has_signature(const char *bytes, const char *signature) {
    for (int i = 0; i < SIGNATURE_SIZE; i++) {
        bool is_text = bytes[i] >= '\t' && bytes[i] <= '~';
        if (signature[i] == 'a' ? !is_text : signature[i] != '?' && signature[i] != bytes[i])
            return false;
    }
    return true;
}

static bool choose_encoding(TextSource *source, Error *err) {
    static const struct {
        const char *signature, *name;
        size_t unit_size;
    } ENCODINGS[] = {{"\xFF\xFE\0\0", "UTF-32LE", 4}, {"\0\0\xFE\xFF", "UTF-32BE", 4},
                     {"\xFF\xFE??", "UTF-16LE", 2},   {"\xFE\xFF??", "UTF-16BE", 2},
                     {"a\0a\0", "UTF-16LE", 2},       {"\0a\0a", "UTF-16BE", 2}};
    Buffer *first = &source->undecoded;
    while (first->length < SIGNATURE_SIZE && !source->ended)
        if (!read_chunk(source, first, err)) return false;
    source->started = true;
    for (size_t i = 0; i < COUNT_OF(ENCODINGS) && first->length >= SIGNATURE_SIZE; i++)
        if (has_signature(first->data, ENCODINGS[i].signature))
            return decoder_open(&source->wide, ENCODINGS[i].name, ENCODINGS[i].unit_size, err) ||
                   error_context(err, "%s", unpacker_member_name(source->unpacker));
    buffer_add(&source->text, first->data, first->length);
    return true;
}

static bool read_more(TextSource *source, Error *err) {
    if (!source->started) return choose_encoding(source, err);
    if (!source->wide.unit_size) return read_chunk(source, &source->text, err);
    Buffer *bytes = &source->undecoded;
    if (!read_chunk(source, bytes, err)) return false;
    size_t left = decoder_add(&source->wide, bytes->data, bytes->length, &source->text);
    drop_start(bytes, bytes->length - left);
    if (source->ended && left) buffer_add_text(&source->text, "\uFFFD");
    return true;
}

static void remove_invisible(Buffer *line) {
    const char *in = buffer_text(line);
    char *out = line->data;
    while (*in) {
        size_t length = 0;
        if ((unsigned char)*in >= 0xC0 && (length = typography_space(in)))
            *out++ = ' ';
        else if ((unsigned char)*in < 0xC0 || !(length = typography_invisible(in)))
            *out++ = *in++;
        in += length;
    }
    line->length = (size_t)(out - line->data);
}

static bool is_ascii(const char *bytes, size_t length) {
    uint64_t all = 0, eight = 0;
    size_t i = 0;
    for (; i + sizeof eight <= length; i += sizeof eight) {
        memcpy(&eight, bytes + i, sizeof eight);
        all |= eight;
    }
    for (; i < length; i++) all |= (unsigned char)bytes[i];
    return !(all & UINT64_C(0x8080808080808080));
}

static bool set_line(TextSource *source, char *bytes, size_t length, Error *err) {
    if (length && bytes[length - 1] == '\x1A') length--;
    if (length >= 3 && memcmp(bytes, "\uFEFF", 3) == 0) {
        bytes += 3;
        length -= 3;
    }
    source->line.length = 0;
    bool ascii = is_ascii(bytes, length);
    if (ascii || text_is_valid(bytes, length)) {
        buffer_add(&source->line, bytes, length);
    } else {
        if (!source->legacy.unit_size && !decoder_open(&source->legacy, "WINDOWS-1252", 1, err))
            return false;
        decoder_add(&source->legacy, bytes, length, &source->line);
    }
    if (!ascii) remove_invisible(&source->line);
    return true;
}

/* Reads on until the next line is whole, with the byte after its end, which may be a CR's LF. */
static bool measure_line(TextSource *source, size_t enough, size_t *length, Error *err) {
    for (;;) {
        const char *start = buffer_text(&source->text) + source->at;
        *length += strcspn(start + *length, "\r\n");
        if (source->at + *length + 1 < source->text.length || source->ended || *length > enough)
            return true;
        if (!read_more(source, err)) return false;
    }
}

/* Moves a cut back to the start of a UTF-8 character. */
static size_t cut_between_characters(const char *bytes, size_t length) {
    for (int i = 0; i < 3 && (bytes[length] & 0xC0) == 0x80; i++) length--;
    return length;
}

/* Puts the rest of the line in `source->line`, or as much of it as `length_max` allows. */
static ReadStatus read_up_to(TextSource *source, size_t length_max, Error *err) {
    if (source->at >= TEXT_HEAD_SIZE) {
        drop_start(&source->text, source->at);
        source->at = 0;
        source->head_dropped = true;
    }
    size_t length = 0;
    if (!measure_line(source, length_max, &length, err)) return READ_FAILED;
    size_t left = source->text.length - source->at;
    if (!left) return READ_END;
    char *start = source->text.data + source->at;
    if (!source->inside_line) source->line_number++;
    source->inside_line = length > length_max;
    if (source->inside_line) length = cut_between_characters(start, length_max);
    if (length < left && !start[length]) {
        error_set(err, ERROR_INPUT, "this is binary data (a NUL byte); give a text file");
    } else if (source->line_number == 1 &&
               strncmp(start, RTF_SIGNATURE, sizeof RTF_SIGNATURE - 1) == 0) {
        error_set(err, ERROR_INPUT, RTF_ADVICE);
    } else if (set_line(source, start, length, err)) {
        source->at += length;
        if (!source->inside_line && length < left)
            source->at += start[length] == '\r' && start[length + 1] == '\n' ? 2 : 1;
        return READ_OK;
    }
    text_source_locate(source, source->line_number, err);
    return READ_FAILED;
}

ReadStatus text_source_read(TextSource *source, const char **line, Error *err) {
    ReadStatus status = read_up_to(source, TEXT_LINE_MAX, err);
    if (status != READ_OK) return status;
    *line = buffer_text(&source->line);
    if (!source->inside_line) return READ_OK;
    error_set(err, ERROR_INPUT, "the line is longer than %d MiB; break it up", TEXT_LINE_MAX >> 20);
    text_source_locate(source, source->line_number, err);
    return READ_FAILED;
}

ReadStatus text_source_read_piece(TextSource *source, TextPiece *piece, Error *err) {
    bool starts_line = !source->inside_line;
    ReadStatus status = read_up_to(source, TEXT_PIECE_MAX, err);
    if (status != READ_OK) return status;
    const char *text = buffer_text(&source->line);
    *piece = (TextPiece){text, source->line.length, starts_line, !source->inside_line};
    return READ_OK;
}

int64_t text_source_line_number(const TextSource *source) { return source->line_number; }

bool text_source_in_head(const TextSource *source) {
    return !source->head_dropped && source->at < TEXT_HEAD_SIZE;
}

void text_source_rewind(TextSource *source) {
    REQUIRE(!source->head_dropped);
    source->at = 0;
    source->line_number = 0;
    source->inside_line = false;
}

void text_source_locate(const TextSource *source, int64_t line_number, Error *err) {
    error_add_context(err, "%s:%" PRId64, unpacker_member_name(source->unpacker), line_number);
}
