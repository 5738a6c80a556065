// These functions look up a participant's settings in the registry.
import type { Participant, Registry, Setting } from '../model/project.js';

/** Looks in the participant's own entry, then the defaults, then the top of the registry. */
export const settingFor = (
  registry: Registry,
  participant: Participant | undefined,
  key: string,
): Setting | undefined =>
  participant?.settings.get(key) ?? registry.defaults.get(key) ?? registry.settings.get(key);

/** Returns the mode or carrier type that the registry suggests for a participant's new runs. */
export const defaultFor = (
  registry: Registry,
  participant: Participant,
  key: 'invocation_mode' | 'carrier_type',
): string | undefined =>
  (settingFor(registry, participant, `default_${key}`) ?? settingFor(registry, participant, key))
    ?.value;
