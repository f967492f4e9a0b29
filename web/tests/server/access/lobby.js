import { ANY_USER, ANYONE, USER_UNLESS_BANNED } from "../../support/access.js";
import { guest } from "../../support/accounts.js";

const hive = () => ({ game: "hive" });

/** A challenge that is for the owner alone. A banned one can be sent none. */
async function challengeTo({ owner }) {
  const challenger = await guest(owner.server);
  return challenger
    .ask("challenge", { game: "hive", to: owner.name })
    .catch(() => ({ challenge: "none" }));
}

const STRANGERS = "signed-out no-such-challenge no-such-challenge ok";

export default {
  lobby: [ANYONE],
  leaveLobby: [ANYONE],
  seek: [USER_UNLESS_BANNED, hive],
  unseek: [ANY_USER],
  challenge: [USER_UNLESS_BANNED, hive],
  challenges: [ANY_USER],
  acceptChallenge: [`${STRANGERS} banned`, challengeTo],
  declineChallenge: [`${STRANGERS} no-such-challenge`, challengeTo],
};
