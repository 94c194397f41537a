/** GET a path, or POST `body` to it. A refusal is thrown as an Error with the server's `code` and message. */
export async function request(path, body) {
  const posting = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(path, body === undefined ? {} : posting);
    answer = await response.json();
  } catch {
    throw Object.assign(new Error("The server cannot be reached. Check that it is running."), {
      code: "offline",
    });
  }
  if (!response.ok) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
  return answer;
}
