#include "dashboards/web/reply.h"

#include "base/memory.h"

#include <sodium.h>
#include <string.h>

enum { DOWNLOAD_BLOCK_SIZE = 64 * 1024, TAG_BYTES = 16 };

typedef struct MHD_Response Response;
typedef struct {
    const char *name, *value;
} Header;

#define HEADERS(...) ((const Header[]){__VA_ARGS__, {0}})
#define NO_STORE                                                                                   \
    { "Cache-Control", "no-store" }

static const Header GUARDS[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "no-referrer"},
    {0}};

static bool add_headers(Response *response, const Header *headers) {
    for (; headers->name; headers++)
        if (MHD_add_response_header(response, headers->name, headers->value) != MHD_YES)
            return false;
    return true;
}

/* Takes `response`, which may be NULL. */
static Replied send_response(Connection *connection, unsigned status, Response *response,
                             const Header *headers) {
    if (!response) return MHD_NO;
    Replied replied = add_headers(response, GUARDS) && add_headers(response, headers)
                          ? MHD_queue_response(connection, status, response)
                          : MHD_NO;
    MHD_destroy_response(response);
    return replied;
}

/* What HTTP asks a status to come with; or else the end of a list. */
static Header header_of_status(unsigned status) {
    switch (status) {
    case MHD_HTTP_UNAUTHORIZED: return (Header){"WWW-Authenticate", "Bearer"};
    case MHD_HTTP_METHOD_NOT_ALLOWED: return (Header){"Allow", "GET, HEAD"};
    case MHD_HTTP_TOO_MANY_REQUESTS:
    case MHD_HTTP_SERVICE_UNAVAILABLE: return (Header){"Retry-After", "2"};
    default: return (Header){0};
    }
}

Replied reply_take_answer(Connection *connection, Answer answer) {
    Response *response =
        MHD_create_response_from_buffer_with_free_callback(strlen(answer.body), answer.body, free);
    if (!response) free(answer.body);
    return send_response(
        connection, answer.status, response,
        HEADERS({"Content-Type", "application/json"}, NO_STORE, header_of_status(answer.status)));
}

static ssize_t read_download(void *download, uint64_t offset, char *bytes, size_t size) {
    (void)offset;
    ssize_t length = download_read(download, bytes, size);
    if (length > 0) return length;
    /* After an error the last chunk is withheld, so the client knows that its file is short. */
    return length == 0 ? MHD_CONTENT_READER_END_OF_STREAM : MHD_CONTENT_READER_END_WITH_ERROR;
}

static void free_download(void *download) { download_free(download); }

Replied reply_take_download(Connection *connection, Download *download) {
    char *disposition = memory_format("attachment; filename=\"%s\"", download_file_name(download));
    Response *response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, DOWNLOAD_BLOCK_SIZE,
                                                           read_download, download, free_download);
    if (!response) download_free(download);
    Replied replied = send_response(connection, MHD_HTTP_OK, response,
                                    HEADERS({"Content-Type", "application/octet-stream"},
                                            {"Content-Disposition", disposition}, NO_STORE));
    free(disposition);
    return replied;
}

static Response *make_lasting_response(const char *bytes, size_t size) {
    return MHD_create_response_from_buffer(size, (void *)bytes, MHD_RESPMEM_PERSISTENT);
}

Replied reply_file(Connection *connection, const SiteFile *file) {
    unsigned char hash[TAG_BYTES];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)file->bytes, site_size(file), NULL,
                       0);
    char digits[2 * TAG_BYTES + 1];
    char *tag = memory_format("\"%s\"", sodium_bin2hex(digits, sizeof digits, hash, sizeof hash));
    const char *held = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "If-None-Match");
    Replied replied =
        send_response(connection, held && strstr(held, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK,
                      make_lasting_response(file->bytes, site_size(file)),
                      HEADERS({"Content-Type", site_media_type(file)},
                              {"Cache-Control", "no-cache"}, {"ETag", tag}));
    free(tag);
    return replied;
}

Replied reply_cookie(Connection *connection, const char *name, const char *value) {
    /* A strict cookie would be withheld from a link that was followed from another site. */
    char *cookie = memory_format("%s=%s; HttpOnly; SameSite=Lax", name, value);
    Replied replied = send_response(connection, MHD_HTTP_SEE_OTHER, make_lasting_response("", 0),
                                    HEADERS({"Set-Cookie", cookie}, {"Location", "./"}, NO_STORE));
    free(cookie);
    return replied;
}
