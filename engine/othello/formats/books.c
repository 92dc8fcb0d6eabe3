#include "engine/othello/formats/books.h"

#include "engine/othello/formats/obf.h"
#include "engine/othello/formats/transcript_list.h"
#include "engine/othello/transcript.h"

typedef struct {
    BookBuilder *builder;
    Position start;
} Binding;

static bool add_transcript(void *context, const ListedTranscript *transcript, Error *err) {
    const Binding *binding = context;
    book_builder_begin(binding->builder, &binding->start, transcript->line_number);
    const char *text = transcript->moves, *word = NULL;
    int count = 0;
    for (size_t length; (length = othello_next_word(&text, &word)); count++)
        if (!book_builder_play(binding->builder, word, length, err))
            return error_context(err, "move %d", count + 1);
    if (count) return book_builder_end(binding->builder, transcript->name, "", err);
    book_builder_skip_empty(binding->builder, transcript->line_number);
    return true;
}

static bool read_transcripts(TextSource *source, const Rules *rules, BookBuilder *builder,
                             Error *err) {
    Binding binding = {.builder = builder};
    rules->start(&binding.start);
    return transcript_list_read(source, add_transcript, &binding, err);
}

const BookFormat TRANSCRIPT_BOOK = {"transcripts", transcript_list_recognises, read_transcripts};

static bool add_position(const char *line, int64_t line_number, BookBuilder *builder, Error *err) {
    ObfRecord record;
    if (!obf_parse(line, &record, err)) return false;
    book_builder_begin(builder, &record.position, line_number);
    return book_builder_end(builder, "", "", err);
}

static bool read_obf(TextSource *source, const Rules *rules, BookBuilder *builder, Error *err) {
    (void)rules;
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = text_source_read(source, &line, err)) == READ_OK) {
        int64_t line_number = text_source_line_number(source);
        if (obf_is_blank(line) || add_position(line, line_number, builder, err)) continue;
        text_source_locate(source, line_number, err);
        break;
    }
    return status == READ_END;
}

static bool recognises_obf(const Rules *rules, const char *line) {
    (void)rules;
    return obf_starts_with_board(line);
}

const BookFormat OBF_BOOK = {"OBF", recognises_obf, read_obf};
