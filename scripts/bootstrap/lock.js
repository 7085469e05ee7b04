import { mkdirSync, readlinkSync, rmSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';

/**
 * @param {string} path
 * @returns {boolean}
 */
function isHeld(path) {
  try {
    const holder = Number(readlinkSync(path));
    return holder !== process.pid && process.kill(holder, 0);
  } catch {
    return false;
  }
}

/**
 * Runs `work` while no other process does. The lock is a link to its holder's id, so a killed holder blocks nobody.
 * @param {string} path
 * @param {() => void} work
 * @returns {void}
 */
export function withLock(path, work) {
  mkdirSync(dirname(path), { recursive: true });
  for (let told = false; ; ) {
    try {
      symlinkSync(String(process.pid), path);
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    }
    if (!isHeld(path)) {
      rmSync(path, { force: true });
      continue;
    }
    if (!told) console.error(`Waiting for another build (if there is none, delete ${path}).`);
    told = true;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  }
  try {
    work();
  } finally {
    rmSync(path, { force: true });
  }
}
