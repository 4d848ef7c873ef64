/** @typedef {{ socket: WebSocket, heard: string[] }} Dialled `heard` is what came before anybody listened */

/** @returns {Dialled} */
export function dial() {
  const socket = new WebSocket(new URL("ws", document.baseURI).href.replace(/^http/, "ws"));
  /** @type {string[]} */
  const heard = [];
  socket.onmessage = ({ data }) => heard.push(data);
  return { socket, heard };
}
