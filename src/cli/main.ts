#!/usr/bin/env node
import { loadCli } from './code-cache.js';

process.exitCode = loadCli(__dirname).run(process.argv.slice(2));
