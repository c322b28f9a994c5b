// The few parts of Foundry's API (version 13) that this example uses.

interface FoundryUser {
  id: string;
  isGM: boolean;
  active: boolean;
}

declare const game: {
  user: FoundryUser;
  users: {
    activeGM: FoundryUser | null;
    get(id: string): FoundryUser | undefined;
    filter(keep: (user: FoundryUser) => boolean): FoundryUser[];
  };
  world: { id: string };
  i18n: { translations: Record<string, unknown> };
  settings: {
    register(namespace: string, key: string, config: { scope: 'client'; config: boolean; type: StringConstructor; default: string }): void;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
  socket: {
    emit(name: string, data: unknown, options: { recipients: string[] }): void;
    on(name: string, listener: (data: unknown, senderId: string) => void): void;
  };
};

declare const Hooks: {
  once(name: 'init' | 'i18nInit' | 'ready', run: () => void): number;
  callAll(name: string, ...values: unknown[]): boolean;
};

declare const CONFIG: { Actor: { dataModels: Record<string, unknown> } };

declare class Roll {
  constructor(formula: string);
  evaluate(): Promise<this>;
  dice: { results: { result: number }[] }[];
}

declare const foundry: {
  abstract: {
    TypeDataModel: new (source: object, context: object) => {
      _source: Record<string, unknown>;
      parent: { update(changes: Record<string, unknown>): Promise<unknown> };
      prepareDerivedData(): void;
    };
  };
  data: { fields: { StringField: new (options: { required: boolean; initial: () => string }) => object } };
};
