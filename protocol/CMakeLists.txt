arbiter_folder(protocol USES engine base LINKS PkgConfig::czmq PkgConfig::zmq PkgConfig::msgpack)
