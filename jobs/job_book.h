/* The book that a job names, read when its run is made. */
#pragma once

#include "jobs/job.h"

/* Reads the job's book into `*book`, which is NULL for a job that has none. */
bool job_read_book(const Job *job, Book **book, Error *err);
/* Tells the user if a book of that size, 0 for none, is used up before the last round. */
void job_notice_repeats(const Job *job, int64_t book_size);
