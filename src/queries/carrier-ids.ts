export const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const WHOLE_UUID = new RegExp(`^${UUID}$`, 'i');

export const isUuid = (id: string): boolean => WHOLE_UUID.test(id);
export const isAgentPath = (id: string): boolean => id.startsWith('/root/');

/** The time at which a UUIDv7 was made. */
export const timeOfId = (id: string): number | undefined =>
  isUuid(id) && id[14] === '7' ? parseInt(id.slice(0, 8) + id.slice(9, 13), 16) : undefined;
