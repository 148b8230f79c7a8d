int status(void) { return 3; }
