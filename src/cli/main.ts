#!/usr/bin/env node
import { CodeCache } from './code-cache.js';

const { run } = new CodeCache(__dirname).loadCommandLine();
void run(process.argv.slice(2));
