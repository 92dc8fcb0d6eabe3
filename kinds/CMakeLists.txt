arbiter_folder(kinds USES base engine analytics)
