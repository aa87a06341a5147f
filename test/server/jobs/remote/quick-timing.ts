/** Ten of these make a timeout, which must still outlast a pause of a busy test machine. */
export const HEARTBEAT_MS = 150;
