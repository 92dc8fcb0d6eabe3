arbiter_folder(worker USES protocol jobs engine base)
