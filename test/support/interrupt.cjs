// Loaded with --require, this makes one of a command's writes fail. INTERRUPT is `<how> <number>`,
// where `how` is `kill` or an error's code, and `number` counts the calls that change the disk.
const fs = module.require('node:fs');

const [how, number] = process.env.INTERRUPT.split(' ');
let calls = 0;
for (const name of ['mkdir', 'mkdtemp', 'writeFile', 'rename', 'link', 'rm', 'rmdir']) {
  const real = fs[`${name}Sync`];
  fs[`${name}Sync`] = (...args) => {
    if (++calls !== Number(number)) return real(...args);
    fs.writeSync(2, `interrupted at ${name}\n`);
    if (how === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error(how), { code: how });
  };
}
