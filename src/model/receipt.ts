// A receipt is an in-toto Statement. It is a stored format, so nothing in it may change its meaning
// without a new version of the predicate.
import type { TranscriptRecord } from './corroboration.js';
import type { Place } from './place.js';

export const STATEMENT_TYPE = 'https://in-toto.io/Statement/v1';
/** The predicate's type is this, followed by its version. */
export const RECEIPT_TYPE_STEM = 'urn:ccpelint:receipt:v';
export const RECEIPT_VERSION = 1;

/** A `written` file is the project's and may be edited later. The others are the run's own. */
export const SUBJECT_ROLES = ['reply', 'skill-record', 'document', 'written'] as const;
export const MATERIAL_ROLES = ['artifact', 'prompt', 'input'] as const;

/** A seal tells whether a file still says the same once its metadata or layout was mended. */
export interface Seal {
  /** This is the SHA-256 of the result's own lines, without their spacing. */
  content: string;
  /** These are short digests of the lines among the metadata that must stay. */
  kept: string[];
  /** These are short digests of the lines among the metadata that give a verdict. */
  judgments: string[];
  /** These are short digests of all the lines that were not the result's own. */
  metadata: string[];
}

interface Resource<Annotations> {
  name: string;
  digest: { sha256: string };
  annotations: Annotations;
}

/** A `written` subject is named from the project, and any other from the run's folder. */
export type Subject = Resource<{ role: (typeof SUBJECT_ROLES)[number]; seal?: Seal }>;

/** A prompt is named from the run's folder, and the rest as the packet names them. */
export type Material = Resource<{
  role: (typeof MATERIAL_ROLES)[number];
  /** The input lies in another run, whose reply had this digest. */
  reply?: string;
  /** A skill rewrote this input, and left it with this digest. */
  rewrittenTo?: string;
  /** No digest was taken at the launch, so this one was taken for the receipt. */
  late?: true;
}>;

export interface Receipt {
  _type: typeof STATEMENT_TYPE;
  subject: Subject[];
  predicateType: string;
  predicate: {
    runId?: string;
    participantId?: string;
    workflow?: string;
    stage?: string;
    carrier: { type?: string; ids: string[] };
    /** The last turn was recorded at this time. */
    recordedAt: string;
    /** The result was there already, so the receipt was made from the files as they were. */
    late: boolean;
    materials: Material[];
    /** Each of these gives the time of a turn before the last, and the reply's digest then. */
    earlierTurns: { recordedAt: string; reply: string }[];
    transcripts?: TranscriptRecord;
  };
}

/** A receipt or an approval is there, and cannot be used. The reason completes "It …". */
export interface UnusableFile {
  place: Place;
  reason: string;
  /** A later release of ccpelint wrote it. */
  isNewer?: true;
}

/** A result no longer says what its receipt does. */
export interface Breach {
  name: string;
  place: Place;
  isGone: boolean;
}

/** Only this much of a receipt is kept for comparing runs. */
export interface ReceiptSummary {
  /** An owner's decision names the receipt by this digest. It is unset where there is none. */
  digest?: string;
  /** This is when the first turn was recorded. A late receipt does not know. */
  firstAt?: string;
  lastAt: string;
  /** This is the reply's digest, unless the reply has been altered. */
  reply?: string;
  earlierReplies: string[];
  /** This is the digest of the whole file that holds the reply. */
  replyFile?: string;
  /** No result has been altered, and no report or plan has come, since it was written. */
  isWhole: boolean;
}
