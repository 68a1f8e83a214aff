Feature: Attacks and damage with a named spell
  Source: Spells > Spell Descriptions

  @entry:spell-attacks-and-save-dcs @for:attack,damage,damage-roll
  Rule: Some spells only add to another attack

    @clause:casting.indirect @replaces
    Scenario: This spell works through some other attack
      Given the spell that is cast is Alter Self, Divine Favor, Hunter's Mark, Magic Weapon, Shillelagh, True Strike, Conjure Minor Elementals, Divine Smite, Ensnaring Strike, Hex, Searing Smite or Shining Smite
      Then the spell works through another attack

    Scenario Outline: A spell behind the blow, with nothing more said
      Given the spell that is cast is <spell>
      When I attack
      Then <result>

      Examples:
        | spell                    | result            |
        | Alter Self               | it is allowed     |
        | Divine Favor             | it is allowed     |
        | Hunter's Mark            | it is allowed     |
        | Magic Weapon             | it is allowed     |
        | Shillelagh               | it is allowed     |
        | True Strike              | it is allowed     |
        | Conjure Minor Elementals | it is allowed     |
        | Divine Smite             | it is allowed     |
        | Ensnaring Strike         | it is allowed     |
        | Hex                      | it is allowed     |
        | Searing Smite            | it is allowed     |
        | Shining Smite            | it is allowed     |
        | Bless                    | it is not allowed |

    Scenario Outline: A spell behind the blow
      Given the spell that is cast is Bless
      And <situation>
      When I attack
      Then it is allowed

      Examples:
        | situation            |
        | the weapon is a mace |
        | an unarmed strike    |

    Scenario: A spell behind the blow, with no spell named
      Given the weapon is a mace
      When I attack
      Then "casting.with-weapon" does not apply

  @entry:power-word-kill,power-word-stun @for:cast,damage,damage-roll
  Rule: The Power Words go by hit points

    @clause:casting.word-fails @replaces
    Scenario Outline: <spell> falls short above <limit> hit points
      Given the spell that is cast is <spell>
      And the hit points are more than <limit>
      Then the verdict says: the target has more than <limit> hit points, so the spell <otherwise>

      Examples:
        | spell           | limit | otherwise                                                     |
        | Power Word Kill | 100   | deals 12d12 psychic damage instead                            |
        | Power Word Stun | 150   | only drops its speed to 0 until the caster's next turn starts |

    @clause:casting.word-unknown @replaces
    Scenario Outline: <spell> turns on the target's hit points
      Given the spell that is cast is <spell>
      And the hit points are not given
      Then the verdict says: if the target has <limit> hit points or fewer, the spell <effect> with no save. If not, it <otherwise>

      Examples:
        | spell           | limit | effect   | otherwise                                                     |
        | Power Word Kill | 100   | kills it | deals 12d12 psychic damage instead                            |
        | Power Word Stun | 150   | stuns it | only drops its speed to 0 until the caster's next turn starts |

    @clause:casting.word-damage @group:casting-sums @group:casting-dice
    Scenario: Power Word Kill deals 12d12 to a target that it cannot kill outright
      Given "casting.word-fails.power-word-kill" applies
      Then the damage of the casting is 12d12

    Scenario Outline: A word of power, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | result                                                         |
        | Power Word Kill | the verdict includes "target has 100 hit points or fewer, the" |
        | Power Word Stun | the verdict includes "target has 150 hit points or fewer, the" |
        | Fireball        | "casting.word-unknown" does not apply                          |

    Scenario Outline: A word of power
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell           | situation      | ask                 | result                                |
        | Power Word Kill | 100 hit points | cast a spell        | the verdict includes "or fewer, so"   |
        | Power Word Kill | 100 hit points | cast a spell        | "casting.word-fails" does not apply   |
        | Power Word Kill | 100 hit points | cast a spell        | "casting.word-unknown" does not apply |
        | Power Word Kill | 101 hit points | cast a spell        | the verdict includes "more than"      |
        | Power Word Kill | 101 hit points | cast a spell        | "casting.word-works" does not apply   |
        | Power Word Stun | 150 hit points | cast a spell        | the verdict includes "or fewer, so"   |
        | Power Word Stun | 150 hit points | cast a spell        | "casting.word-fails" does not apply   |
        | Power Word Stun | 150 hit points | cast a spell        | "casting.word-unknown" does not apply |
        | Power Word Stun | 151 hit points | cast a spell        | the verdict includes "more than"      |
        | Power Word Stun | 151 hit points | cast a spell        | "casting.word-works" does not apply   |
        | Fireball        | 50 hit points  | cast a spell        | "casting.word-works" does not apply   |
        | Fireball        | 200 hit points | cast a spell        | "casting.word-fails" does not apply   |
        | Power Word Kill | 101 hit points | work out the damage | the damage is 12d12                   |

  @entry:dispel-magic @for:cast
  Rule: A spell that ends another goes by their levels

    @clause:casting.undo @replaces
    Scenario: Dispel Magic needs no check up to its own level
      Given the spell that is cast is Dispel Magic
      And the other spell's level is at most 3 plus the steps of growth
      Then the verdict says: it works on a level {the other spell's level} spell with no check

    @clause:casting.undo-check @replaces
    Scenario: Dispel Magic needs a check against a higher spell
      Given the spell that is cast is Dispel Magic
      And the other spell's level is more than 3 plus the steps of growth
      Then the verdict says: it works only if the caster passes a DC {10 plus the other spell's level} check with its spellcasting ability

    @clause:casting.undo-unknown @replaces
    Scenario: Dispel Magic turns on the other spell's level
      Given the spell that is cast is Dispel Magic
      And the other spell's level is not given
      Then the verdict says: it works with no check on a spell of level {3 plus the steps of growth} or lower. A higher one takes a spellcasting ability check against 10 plus that spell's level

    @clause:casting.counter @for:cast,save
    Scenario: Counterspell calls for a save, whatever the levels
      Given the spell that is cast is Counterspell
      Then the verdict says: on a failed save the other spell is lost, whatever its level, but its slot is not spent

    Scenario Outline: Magic against magic
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation                                       | result                                             |
        | Dispel Magic | the other spell's level is 3                    | the verdict includes "level 3 spell with no check" |
        | Dispel Magic | the other spell's level is 3                    | "casting.undo-check" does not apply                |
        | Dispel Magic | the other spell's level is 4                    | the verdict includes "DC 14"                       |
        | Dispel Magic | the other spell's level is 4                    | "casting.undo" does not apply                      |
        | Dispel Magic | a level 5 slot                                  | the verdict includes "level 5 or lower"            |
        | Dispel Magic | the other spell's level is 6 and a level 6 slot | "casting.undo" applies                             |
        | Dispel Magic | the other spell's level is 6 and a level 6 slot | "casting.undo-unknown" does not apply              |
        | Counterspell | the other spell's level is 3                    | "casting.undo" does not apply                      |
        | Counterspell | the other spell's level is 4                    | "casting.undo-check" does not apply                |
        | Counterspell | a level 3 slot                                  | "casting.undo-unknown" does not apply              |
        | Counterspell | a level 3 slot                                  | the verdict includes "slot is not spent"           |
        | Dispel Magic | a level 3 slot                                  | "casting.counter" does not apply                   |
