import { bestLanguage, english, type LanguageCode, loadTranslator } from '../../shared/i18n';
import type { RungId } from '../../shared/robots';
import { type Access, accessIn, type Preferences, type Settings } from '../../shared/settings';
import type { TeacherLock } from '../kiosk/teacher-lock';
import type { SettingsStore } from '../settings/store';
import { accessFor } from './access';
import type { CurrentPlayer } from './current-player';
import type { Players } from './players';

export interface LanguageFlags {
  language?: LanguageCode;
  /** Best first, as tags such as `pt-BR`. */
  systemLanguages?: readonly string[];
}

export interface PreferencesDependencies {
  settings: SettingsStore;
  lock: TeacherLock;
  slides: { readonly place?: string };
  launch: LanguageFlags;
  players: Players;
  player: CurrentPlayer;
}

/** A player's own choices. They come and go with a named player; a desktop remembers the rest. */
export class PlayerPreferences {
  #borrowed: Partial<Preferences> = {};
  /** The computer's language before somebody at the welcome chose another. */
  #languageBefore?: Settings['language'];
  readonly #translators = new Map([['en', english]]);

  constructor(private readonly deps: PreferencesDependencies) {}

  get values(): Preferences & { canMute: boolean } {
    const { sound, handColour } = this.deps.settings.values;
    const soundSet = sound === 'auto' ? !this.deps.lock.kiosk : sound === 'on';
    const canMute = !this.deps.lock.kiosk || soundSet;
    return {
      ...this.#access,
      canMute,
      sound: canMute && (this.#borrowed.sound ?? soundSet),
      handColour: this.#borrowed.handColour ?? handColour,
      costume: this.#borrowed.costume,
      language: this.#borrowed.language ?? this.#roomLanguage(),
    };
  }

  get translator(): typeof english {
    return this.#translators.get(this.values.language) ?? english;
  }

  /** Call at the start, and after any change that may bring another language. */
  async loadLanguage(): Promise<void> {
    for (const code of [this.values.language, this.#roomLanguage()]) {
      if (!this.#translators.has(code)) this.#translators.set(code, await loadTranslator(code));
    }
  }

  choose({ sound, handColour, language, ...access }: Partial<Preferences>): void {
    const looks = { ...(handColour && { handColour }), ...(language && { language }) };
    const { players, settings, lock } = this.deps;
    const { session } = this.deps.player;
    const isTheirOwn = players.profileOf(session.player) !== undefined;
    this.#borrowed = { ...this.#borrowed, ...looks, ...(sound !== undefined && { sound }) };
    if (isTheirOwn) this.#giveBack(access);
    else this.#borrowed = { ...this.#borrowed, ...access };
    players.remember(session.player, { ...looks, ...access });
    if (lock.kiosk) return;
    if (language && !isTheirOwn) this.#languageBefore ??= settings.values.language;
    // Unmuting at a desk goes back to `auto`, which keeps a later kiosk quiet.
    const muting = sound === undefined ? {} : ({ sound: sound ? 'auto' : 'off' } as const);
    const change = { ...(isTheirOwn ? {} : looks), ...muting };
    if (Object.keys(change).length > 0) settings.update(change);
  }

  /** It is never the computer's, since the next player has not won it. */
  wear(costume: RungId | null): void {
    this.#borrowed = { ...this.#borrowed, costume };
    this.deps.players.remember(this.deps.player.session.player, { costume });
  }

  /** Call when a player has given their name. A language chosen at the welcome turns out to be theirs. */
  greet(): void {
    const { players, settings, launch } = this.deps;
    const { session } = this.deps.player;
    const profile = players.profileOf(session.player);
    if (!profile) return;
    const { language } = this.#borrowed;
    if (language) players.remember(session.player, { language });
    // In a class, what was set at the welcome may have been left there by somebody else.
    if (players.isAtHome)
      players.remember(session.player, { ...accessIn(this.#borrowed), ...accessIn(profile) });
    if (this.#languageBefore) settings.update({ language: this.#languageBefore });
    this.#languageBefore = undefined;
    this.#borrowed = {
      ...this.#borrowed,
      handColour: profile.handColour,
      costume: profile.costume,
      language: language ?? launch.language ?? profile.language,
    };
  }

  /** What the teacher sets shows at once, whatever the player had. */
  giveWayTo(change: Partial<Settings>): void {
    this.#languageBefore = undefined;
    this.#giveBack(change);
  }

  forget(): void {
    this.#languageBefore = undefined;
    this.#borrowed = {};
  }

  #giveBack(change: object): void {
    this.#borrowed = Object.fromEntries(
      Object.entries(this.#borrowed).filter(([key]) => !(key in change)),
    );
  }

  /** Read afresh each time, so that what the teacher sets for a seated pupil applies at once. */
  get #access(): Access {
    const { settings, lock, slides, players, player } = this.deps;
    const usual = accessIn(settings.values);
    if (lock.teacherOpen || slides.place === 'here') return usual;
    const [own = {}, friends = {}] = player.people.map((person) => players.profileOf(person));
    return accessFor({ usual, borrowed: this.#borrowed, own, friends });
  }

  #roomLanguage(): LanguageCode {
    const chosen = this.deps.launch.language ?? this.deps.settings.values.language;
    return chosen === 'system' ? bestLanguage(this.deps.launch.systemLanguages ?? []) : chosen;
  }
}
