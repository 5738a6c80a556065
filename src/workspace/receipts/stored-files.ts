// This file reads a run's receipt and approval file.
import stableJson from 'safe-stable-stringify';
import { child } from '../../common/paths.js';
import { MERGE_CONFLICT } from '../../common/patterns.js';
import { placeAt } from '../../common/places.js';
import { APPROVAL_VERSION, type ApprovalFile } from '../../model/approval.js';
import {
  RECEIPT_TYPE_STEM,
  RECEIPT_VERSION,
  type Receipt,
  type UnusableFile,
} from '../../model/receipt.js';
import { isRetiredReceiptName, roleOfFile } from '../../queries/file-names.js';
import { type Validator, validateApproval, validateReceipt } from '../../schemas/validators.js';
import type { RunFolder } from '../discovery.js';
import { sha256 } from '../hash.js';
import { readText, readTextIfAny, unreadableAt } from '../read-text.js';
import type { FileSource } from '../source.js';

/** Both are unset where the run has no such file. */
export interface Stored<Content> {
  content?: Content;
  unusable?: UnusableFile;
}

interface Format {
  role: 'receipt' | 'approval';
  validate: Validator;
  isNewer: (data: Record<string, unknown>) => boolean;
}

const RECEIPT: Format = {
  role: 'receipt',
  validate: validateReceipt,
  isNewer: ({ predicateType }) =>
    Number(String(predicateType).split(RECEIPT_TYPE_STEM)[1]) > RECEIPT_VERSION,
};
const APPROVAL: Format = {
  role: 'approval',
  validate: validateApproval,
  isNewer: ({ version }) => Number(version) > APPROVAL_VERSION,
};

function parsed<Content>(file: string, text: string, format: Format): Stored<Content> {
  const place = placeAt(file);
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text) as typeof data;
  } catch {
    const reason = MERGE_CONFLICT.test(text) ? 'holds merge-conflict markers' : 'is not valid JSON';
    return { unusable: { place, reason } };
  }
  if (format.validate(data)) return { content: data as Content };
  if (data && format.isNewer(data))
    return { unusable: { place, reason: 'was written by a newer ccpelint', isNewer: true } };
  const where = format.validate.errors?.[0]?.instancePath;
  const reason = `is not in the shape that ccpelint writes${where ? `, at ${where}` : ''}`;
  return { unusable: { place, reason } };
}

function read<Content>(source: FileSource, folder: RunFolder, format: Format): Stored<Content> {
  const [entry, twin] = folder.entries.filter(({ name }) => roleOfFile(name) === format.role);
  if (!entry) return {};
  const file = child(folder.path, entry.name);
  if (twin) {
    const reason = `differs from ${twin.name} only in letter case`;
    return { unusable: { place: placeAt(file), reason } };
  }
  let text: string;
  try {
    text = readText(source, file, entry.kind === 'link' ? undefined : entry.kind);
  } catch (error) {
    return { unusable: unreadableAt(file, error) };
  }
  return parsed(file, text, format);
}

export const readReceipt = (source: FileSource, folder: RunFolder): Stored<Receipt> =>
  read(source, folder, RECEIPT);

/** Returns the receipts that were set aside with their results. */
export function retiredReceiptsIn(source: FileSource, folder: string): Receipt[] {
  return source
    .list(folder)
    .filter(({ name }) => isRetiredReceiptName(name))
    .map(({ name }) => child(folder, name))
    .flatMap(
      (file) => parsed<Receipt>(file, readTextIfAny(source, file) ?? '', RECEIPT).content ?? [],
    );
}

export const readApproval = (source: FileSource, folder: RunFolder): Stored<ApprovalFile> =>
  read(source, folder, APPROVAL);

/** Keys are sorted and spaces left out, so that a formatter changes no digest or signature. */
export const canonicalJson = (data: object): string => stableJson(data);

export const digestOfReceipt = (receipt: Receipt): string => sha256(canonicalJson(receipt));

export const storedText = (data: object): string => `${JSON.stringify(data, undefined, 2)}\n`;
