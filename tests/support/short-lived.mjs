import { setFlagsFromString } from 'node:v8';

// V8 would spend five seconds optimising the parts of PGlite that run only while it starts. That
// pays in a server, but not in a process that lives for one test. What stays hot is still optimised.
setFlagsFromString('--wasm-tiering-budget=1000000000');
