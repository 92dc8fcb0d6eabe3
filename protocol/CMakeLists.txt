arbiter_folder(protocol USES engine base LINKS PkgConfig::zmq PkgConfig::msgpack)
