arbiter_folder(protocol USES jobs engine base LINKS PkgConfig::czmq PkgConfig::zmq PkgConfig::msgpack)
