arbiter_folder(dashboards USES base engine jobs store analytics kinds)
