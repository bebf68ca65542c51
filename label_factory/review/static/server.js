// Requests to the review server.

const token = new URLSearchParams(location.search).get("token");

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.stale = status === 409;
  }
}

export async function ask(name, body = {}) {
  const request = { method: "POST", headers: { Authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${name}`, request).catch(() => {
    throw new Refusal("The server does not answer. All that it confirmed is saved. Start label-factory review again.");
  });
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response.json();
}
