arbiter_folder(kinds USES base engine jobs store analytics)
