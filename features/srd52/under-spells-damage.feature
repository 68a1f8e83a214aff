Feature: What spells do to damage and healing
  Source: Spells > Spell Descriptions

  @entry:stoneskin,gaseous-form,wind-walk,aura-of-life
  Rule: Stoneskin and the cloud forms resist blows, magical or not

    @clause:stoneskin.resists @replaces
    Scenario: Stoneskin, Gaseous Form or Wind Walk resists Bludgeoning, Piercing and Slashing damage
      Given the target is under Stoneskin, Gaseous Form or Wind Walk
      And bludgeoning damage or piercing damage or slashing damage
      Then the target is resistant

    @clause:aura-of-life.resists
    Scenario: Aura of Life resists Necrotic damage
      Given the target is under Aura of Life
      And necrotic damage
      Then the target is resistant

    Scenario Outline: A plain sword and a magic one
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                                               | outcome          |
        | the target is under Stoneskin and bludgeoning damage and the damage rolled is 10                        | the damage is 5  |
        | the target is under Gaseous Form and bludgeoning damage and the damage rolled is 10                     | the damage is 5  |
        | the target is under Wind Walk and bludgeoning damage and the damage rolled is 10                        | the damage is 5  |
        | the target is not under Stoneskin and bludgeoning damage and the damage rolled is 10                    | the damage is 10 |
        | the target is under Stoneskin and piercing damage and the damage rolled is 10                           | the damage is 5  |
        | the target is under Stoneskin and slashing damage and the damage rolled is 10                           | the damage is 5  |
        | the target is under Stoneskin and fire damage and the damage rolled is 10                               | the damage is 10 |
        | the target is under Aura of Life and necrotic damage and the damage rolled is 10                        | the damage is 5  |
        | the target is not under Aura of Life and necrotic damage and the damage rolled is 10                    | the damage is 10 |
        | the target is under Aura of Life and force damage and the damage rolled is 10                           | the damage is 10 |
        | the target is under Stoneskin and slashing damage and the attack is magical and the damage rolled is 10 | the damage is 5  |

  @entry:heroes-feast
  Rule: Heroes' Feast gives Resistance to Poison damage

    @clause:heroes-feast.poison @replaces
    Scenario: Heroes' Feast resists Poison damage
      Given the target is under Heroes' Feast
      And poison damage
      Then the target is resistant

    Scenario Outline: Poison damage after the feast
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                           | outcome          |
        | the target is under Heroes' Feast and poison damage and the damage rolled is 10     | the damage is 5  |
        | the target is not under Heroes' Feast and poison damage and the damage rolled is 10 | the damage is 10 |
        | the target is under Heroes' Feast and force damage and the damage rolled is 10      | the damage is 10 |

  @entry:resistance-spell
  Rule: The Resistance cantrip takes 1d4 off

    @clause:resistance-spell.damage
    Scenario: Resistance takes 1d4 off damage of the chosen type, once a turn
      Given the target is under Resistance
      And the caster's choice covers this
      And not force damage
      And not psychic damage
      Then the reduced damage -1d4
      And the reduced damage is at least 0

    Scenario Outline: A d4 less
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                                                         | outcome                                 |
        | the target is under Resistance and the caster's choice covers this and the damage rolled is 10                    | the average of the damage is 7.5        |
        | the target is not under Resistance and the caster's choice covers this and the damage rolled is 10                | the damage is 10                        |
        | the target is under Resistance and the caster's choice does not cover this and the damage rolled is 10            | the damage is 10                        |
        | the target is under Resistance and the caster's choice covers this and force damage and the damage rolled is 10   | the damage is 10                        |
        | the target is under Resistance and the caster's choice covers this and psychic damage and the damage rolled is 10 | the damage is 10                        |
        | the target is under Resistance and the damage rolled is 1                                                         | the chance that the damage is 0 is 100% |

  @entry:aura-of-life
  Rule: Aura of Life lifts an ally from 0 Hit Points

    @clause:aura-of-life.heal @for:death-save,heal
    Scenario: Aura of Life restores 1 Hit Point to an ally at 0
      Given the target is under Aura of Life
      Then the verdict says: an ally that starts its turn in Aura of Life with 0 Hit Points regains 1

    Scenario Outline: Dying in the aura
      Given <situation>
      When I make a death save
      Then <outcome>

      Examples:
        | situation                            | outcome                            |
        | the target is under Aura of Life     | "aura-of-life.heal" applies        |
        | the target is not under Aura of Life | "aura-of-life.heal" does not apply |
