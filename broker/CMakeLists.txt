arbiter_folder(broker USES protocol store jobs engine base LINKS PkgConfig::jansson PkgConfig::microhttpd)
