#!/usr/bin/env node
import { readCache } from './code-cache.js';
import { compileProgram, readProgram, runProgram } from './program.js';

const source = readProgram();
await runProgram(compileProgram(source, readCache(source)));
