arbiter_folder(kinds USES base engine store analytics)
