/** Shows what the server pushes. The words are here, as no page need be open. */

import { type Catalog, format, type Language } from "../../lib/i18n/translate";

const en = {
  turn: "Your move",
  low: "Your time is running out",
  challenge: "You have a challenge",
  against: "Against {name}",
  from: "From {name}",
};

const catalogs: Record<Language, Catalog<typeof en>> = {
  en,
  es: {
    turn: "Te toca",
    low: "Se te acaba el tiempo",
    challenge: "Tienes un desafío",
    against: "Contra {name}",
    from: "De {name}",
  },
  fr: {
    turn: "À vous de jouer",
    low: "Votre temps est presque écoulé",
    challenge: "On vous lance un défi",
    against: "Contre {name}",
    from: "De la part de {name}",
  },
  ko: {
    turn: "내 차례입니다",
    low: "시간이 얼마 남지 않았습니다",
    challenge: "도전을 받았습니다",
    against: "상대: {name}",
    from: "보낸 사람: {name}",
  },
  ru: {
    turn: "Ваш ход",
    low: "Ваше время на исходе",
    challenge: "Вам бросили вызов",
    against: "Соперник: {name}",
    from: "От кого: {name}",
  },
};

interface Push {
  kind: "turn" | "low" | "challenge";
  /** A table's id, but for a challenge. */
  topic: string;
  /** The rival's, or empty. */
  name: string;
  language: Language;
}

function show(worker: ServiceWorkerGlobalScope, push: Push): Promise<void> {
  const { kind, topic, name, language } = push;
  const words = catalogs[language];
  const challenge = kind === "challenge";
  const options = {
    body: name && format(language, challenge ? words.from : words.against, { name }),
    lang: language,
    icon: "icon-192.png",
    tag: topic,
    renotify: true,
    data: new URL(challenge ? "lobby" : `t/${topic}`, worker.registration.scope).href,
  };
  return worker.registration.showNotification(format(language, words[kind]), options);
}

/** A tab that shows something else may be in the middle of a game, so it is left alone. */
async function open(worker: ServiceWorkerGlobalScope, address: string): Promise<unknown> {
  const windows = await worker.clients.matchAll({ type: "window" });
  return windows.find(({ url }) => url === address)?.focus() ?? worker.clients.openWindow(address);
}

export function showNotifications(worker: ServiceWorkerGlobalScope): void {
  worker.addEventListener("push", (event) => event.waitUntil(show(worker, event.data?.json())));
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(worker, event.notification.data));
  });
}
