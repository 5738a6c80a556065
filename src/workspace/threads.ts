import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import {
  MessageChannel,
  type MessagePort,
  Worker,
  receiveMessageOnPort,
} from 'node:worker_threads';

const MAX_THREADS = 3;

export interface ThreadData<Job> {
  job: Job;
  port: MessagePort;
  /** This thread's number, out of how many. */
  index: number;
  count: number;
}

/** Starts worker.cjs on the spare cores. Nobody waits for it, so a thread that is slow or fails costs only time. */
export function startThreads<Result>(
  job: unknown,
  wanted: number,
): { collect: () => Result[]; stop: () => void } {
  const count = Math.min(wanted, MAX_THREADS, availableParallelism() - 1);
  const threads = Array.from({ length: count }, (_, index) => {
    const { port1, port2 } = new MessageChannel();
    const workerData: ThreadData<unknown> = { job, port: port2, index, count };
    const worker = new Worker(join(__dirname, 'worker.cjs'), {
      workerData,
      transferList: [port2],
      stdout: true,
      stderr: true,
    });
    worker.on('error', () => undefined).unref();
    return { worker, port: port1 };
  });
  return {
    collect() {
      const results: Result[] = [];
      for (const { port } of threads) {
        for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port))
          results.push(...(got.message as Result[]));
      }
      return results;
    },
    stop() {
      for (const { worker, port } of threads) {
        port.close();
        void worker.terminate();
      }
    },
  };
}
