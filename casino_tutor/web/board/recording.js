// Answers a board's requests from the replies that the build recorded.

/** The same text as `attempt_key` in site/recording.py. @param {Json} attempt */
function attemptKey(attempt) {
  if ("answer" in attempt) return String(attempt.answer);
  return `${attempt.action[0]}${attempt.card}:${[...attempt.piles].sort().join("")}${attempt.total ?? ""}`;
}

/** @param {Json} recording @returns {Ask} */
export const askRecording = (recording) => async (request) => {
  if (request.op === "start" || request.op === "reveal") return recording[request.op];
  const state = recording.states[recording.paths[request.moves.join("|")]];
  const reply = recording.replies[state?.[request.op === "hints" ? "hints" : attemptKey(request.attempt)]];
  if (!reply) return { error: "This board cannot answer that. Press “Start again”." };
  return reply.mistake ? { ...reply, mistake: recording.mistakes[reply.mistake] } : reply;
};
