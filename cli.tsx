#!/usr/bin/env node
import { main } from './source/commands/program.js';

main(process.argv.slice(2));
