// What the server and the pages say to each other. No field is declared here: .ci/check_page generates
// "#received" and "#sent" from the server's OpenAPI document, which holds the engine's schema.
//
// They differ in a field that has a default. The server always writes it, and a page may leave it out.

import type * as Received from "#received";
import type * as Sent from "#sent";

export type * from "#received";
export type { Action, ClientMessage, Hello, HostAction } from "#sent";

export type ActionOf<Type> = Extract<Sent.Action, { type: Type }>;
export type Grounds = Received.Challenge["grounds"];

// Actions are the exception: the server too leaves their defaults out.
export type Doubt = Omit<Received.Doubt, "action"> & Pick<Sent.Doubt, "action">;
export type View = Omit<Received.View, "choices" | "doubts"> & { choices: Sent.Action[]; doubts: Doubt[] };
export type RoomState = Omit<Received.RoomState, "view"> & { view: View };
export type ServerMessage = Exclude<Received.ServerMessage, Received.RoomState> | RoomState;

export type Path = keyof Received.paths;
export type RequestTo<P extends Path> = Sent.paths[P] extends { post: { requestBody: Json<infer Body> } }
  ? Body
  : undefined;
export type AnswerFrom<P extends Path> = Success<Received.paths[P]["get" | "post"]>;

type Json<Body> = { content: { "application/json": Body } };
type Success<Operation> = Operation extends {
  responses: { 200: Json<infer Body> } | { 201: Json<infer Body> };
}
  ? Body
  : never;
