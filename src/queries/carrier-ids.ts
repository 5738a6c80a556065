export const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const WHOLE_UUID = new RegExp(`^${UUID}$`, 'i');
/** A UUID of version 7 starts with twelve hex digits of time, and then has its version. */
const UUID_V7_TIME = /^([0-9a-f]{8})-([0-9a-f]{4})-7/i;

export const isUuid = (id: string): boolean => WHOLE_UUID.test(id);
export const isAgentPath = (id: string): boolean => id.startsWith('/root/');

/** Returns the time at which a version 7 UUID was made, in milliseconds since 1970. */
export function timeOfId(id: string): number | undefined {
  const time = isUuid(id) ? UUID_V7_TIME.exec(id) : null;
  return time ? Number(`0x${time[1]}${time[2]}`) : undefined;
}
