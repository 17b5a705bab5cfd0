// Lends free lanes to a job whose search can be shared, and passes each lane's findings to the others.
/** @import { Job, Lane } from './jobs.js' */
/** @import { Reply } from './types.js' */

/**
 * The lanes that help a job. A lane that helps still counts as free, so any other job can take it.
 * @typedef {object} Team
 * @property {Map<Lane, number>} helpers Each with its number, from 1.
 * @property {Uint8Array[]} findings All so far, for a helper that joins late.
 * @property {boolean} [isEnding] A helper has finished or failed, so another would be of no use.
 */

/**
 * Takes a reply that holds findings. A job's first one says that it can be shared.
 * @param {Job} job
 * @param {Lane} from
 * @param {Uint8Array} findings
 */
export function passOn(job, from, findings) {
  /** @type {Team} */
  const team = (job.team ??= { helpers: new Map(), findings: [] });
  team.findings.push(findings);
  for (const lane of [job.lane, ...team.helpers.keys()]) {
    if (lane !== from) lane?.thread.send({ id: job.order.id, findings: [findings] });
  }
}

/**
 * Makes a lane one of a job's helpers, and returns what its order needs besides the job.
 * @param {Job} job
 * @param {Team} team
 * @param {Lane} lane
 */
export function recruit(job, team, lane) {
  let helperNumber = 1;
  while ([...team.helpers.values()].includes(helperNumber)) helperNumber++;
  team.helpers.set(lane, helperNumber);
  lane.helped = job;
  return { helperNumber, findings: team.findings };
}

/**
 * Ends whatever help a lane is giving.
 * @param {Lane} lane
 */
export function dismiss(lane) {
  if (!lane.helped) return;
  lane.thread.send({ id: lane.helped.order.id });
  lane.helped.team?.helpers.delete(lane);
  lane.helped = undefined;
}

/**
 * Takes any other reply from a helper. Only the job's own lane answers, so the answer is the same with help or without.
 * @param {Job} job
 * @param {Lane} lane
 * @param {Reply} reply
 */
export function hearFromHelper(job, lane, reply) {
  if (reply.progress !== undefined || lane.helped !== job || !job.team) return;
  job.team.isEnding = true;
  dismiss(lane);
}
