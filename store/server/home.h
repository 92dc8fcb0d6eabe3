/* The folder in which the private server lives, and the files by which processes agree on it. */
#pragma once

#include "base/error.h"

#include <sys/types.h>

/* Held shared by each user, and exclusively by whoever stops the server. */
#define HOME_USERS_LOCK "users.lock"
/* Taken by whoever starts the server, and inherited by the keeper and every process of PostgreSQL.
 * It is free exactly when all of them are gone, which no process id could tell. */
#define HOME_ALIVE_LOCK "alive.lock"
/* A record lock of the keeper's, because those name their holder. */
#define HOME_KEEPER_LOCK "keeper.lock"
#define HOME_PIN "pinned"
#define HOME_HOST "host"
#define HOME_LOG "server.log"
/* Only the account that runs PostgreSQL may enter this. It holds the socket and POSTGRES_DATA. */
#define HOME_POSTGRES "postgres"
#define POSTGRES_DATA "data"
#define POSTGRES_SOCKET ".s.PGSQL.5432"
#define POSTGRES_ROLE "arbiter"

typedef struct {
    char *path; /* Absolute. */
    int fd;
} Home;

/* Where the environment puts it; the caller frees that. */
char *home_locate(Error *err);
/* Creates it if need be. */
bool home_open(Home *home, const char *path, Error *err);
void home_close(Home *home);

/* Opens one of its files for reading and writing, creating it if need be; or returns -1. */
int home_open_file(const Home *home, const char *name, Error *err);
/* Opens HOME_POSTGRES, creating it if need be; or returns -1. */
int home_open_postgres(const Home *home, Error *err);

/* Fails if the server was started on another host that shares the folder, and has not stopped. */
bool home_check_host(const Home *home, Error *err);
bool home_record_host(const Home *home, Error *err);

/* The start of a file under `folder_fd` as a string, up to its first line break; "" if none. */
void home_read_line(int folder_fd, const char *name, char *line, size_t size);
