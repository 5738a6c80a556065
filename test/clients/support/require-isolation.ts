import { networkInterfaces } from 'node:os';

const ADVICE = 'Start this suite with: npm run test:clients';

/** Runs before any test, so that no client starts where it could reach its maker's servers. */
export default function requireIsolation(): void {
  const others = Object.keys(networkInterfaces()).filter((name) => name !== 'lo');
  if (others.length > 0)
    throw new Error(`The network must have loopback alone, and has ${others}. ${ADVICE}`);
  if (!process.env.CCPELINT_TEST_SCENARIOS)
    throw new Error(`The launcher has not emptied the environment. ${ADVICE}`);
}
