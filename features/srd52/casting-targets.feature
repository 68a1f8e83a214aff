Feature: Whom a named spell affects
  Source: Spells > Spell Descriptions

  @entry:spell-range-and-targets @for:cast
  Rule: A spell that can do nothing still spends its slot
    Source: Spells > Targets

    @clause:casting.wasted
    Scenario: A spell cast at a target that it cannot affect still spends its slot
      Given "casting-void" applies
      And the spell's level is given
      Then note: If it is cast anyway, nothing happens to that target.

    Scenario Outline: A wasted slot
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation                     | result                          |
        | Hold Person  | the target's type is giant    | "casting.wasted" applies        |
        | Hold Person  | the target's type is humanoid | "casting.wasted" does not apply |
        | Sacred Flame | the target is an object       | "casting.wasted" does not apply |

  @entry:charmed @for:cast,save,damage,damage-roll
  Rule: Some spells do nothing to a creature that cannot be charmed

    @clause:casting.uncharmed @replaces @group:casting-void
    Scenario: This spell does nothing to a creature that cannot be charmed
      Given the spell that is cast is Animal Friendship, Charm Person, Dominate Beast, Dominate Monster, Dominate Person, Geas, Hypnotic Pattern, Mass Suggestion, Modify Memory, Suggestion, Charm Monster or Compulsion
      And the target is immune to being charmed
      Then it is not allowed: that spell has no effect on a creature that cannot be charmed

    Scenario Outline: Proof against charms
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell             | situation                             | result            |
        | Animal Friendship | the target is immune to being charmed | it is not allowed |
        | Charm Person      | the target is immune to being charmed | it is not allowed |
        | Dominate Beast    | the target is immune to being charmed | it is not allowed |
        | Dominate Monster  | the target is immune to being charmed | it is not allowed |
        | Dominate Person   | the target is immune to being charmed | it is not allowed |
        | Geas              | the target is immune to being charmed | it is not allowed |
        | Hypnotic Pattern  | the target is immune to being charmed | it is not allowed |
        | Mass Suggestion   | the target is immune to being charmed | it is not allowed |
        | Modify Memory     | the target is immune to being charmed | it is not allowed |
        | Suggestion        | the target is immune to being charmed | it is not allowed |
        | Charm Monster     | the target is immune to being charmed | it is not allowed |
        | Compulsion        | the target is immune to being charmed | it is not allowed |
        | Animal Friendship | dim light                             | it is allowed     |
        | Fireball          | the target is immune to being charmed | it is allowed     |

  @entry:mass-suggestion,suggestion @for:cast,save,damage,damage-roll
  Rule: Some spells must be heard

    @clause:casting.unheard @replaces @group:casting-void
    Scenario: This spell must be heard by its target
      Given the spell that is cast is Mass Suggestion or Suggestion
      And the target is deafened
      Then it is not allowed: that spell has no effect on a creature that cannot hear the caster

    Scenario Outline: Falling on deaf ears
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation              | result            |
        | Mass Suggestion | the target is deafened | it is not allowed |
        | Suggestion      | the target is deafened | it is not allowed |
        | Mass Suggestion | dim light              | it is allowed     |
        | Fireball        | the target is deafened | it is allowed     |

  @entry:hypnotic-pattern @for:cast,save,damage,damage-roll
  Rule: Some spells must be seen

    @clause:casting.unseen @replaces @group:casting-void
    Scenario: This spell must be seen by its target
      Given the spell that is cast is Hypnotic Pattern
      And the target is blinded
      Then it is not allowed: that spell has no effect on a creature that cannot see

    Scenario Outline: Lost on the blind
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | situation             | result            |
        | Hypnotic Pattern | the target is blinded | it is not allowed |
        | Hypnotic Pattern | dim light             | it is allowed     |
        | Fireball         | the target is blinded | it is allowed     |

  @entry:spell-range-and-targets @for:attack,cast,save,damage,damage-roll
  Rule: Some spells target only creatures

    @clause:casting.creatures-only @replaces @group:casting-void
    Scenario: This spell targets creatures, and not objects
      Given the spell that is cast is Guiding Bolt, Inflict Wounds, Magic Missile, Poison Spray, Ray of Frost, Sacred Flame, Shocking Grasp, Spiritual Weapon, Vampiric Touch, Vicious Mockery, Ice Knife or Ray of Sickness
      And the target is an object
      Then it is not allowed: that spell can target only a creature

    Scenario Outline: Aimed at a door
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | situation               | result            |
        | Guiding Bolt     | the target is an object | it is not allowed |
        | Inflict Wounds   | the target is an object | it is not allowed |
        | Magic Missile    | the target is an object | it is not allowed |
        | Poison Spray     | the target is an object | it is not allowed |
        | Ray of Frost     | the target is an object | it is not allowed |
        | Sacred Flame     | the target is an object | it is not allowed |
        | Shocking Grasp   | the target is an object | it is not allowed |
        | Spiritual Weapon | the target is an object | it is not allowed |
        | Vampiric Touch   | the target is an object | it is not allowed |
        | Vicious Mockery  | the target is an object | it is not allowed |
        | Ice Knife        | the target is an object | it is not allowed |
        | Ray of Sickness  | the target is an object | it is not allowed |
        | Guiding Bolt     | dim light               | it is allowed     |
        | Eldritch Blast   | the target is an object | it is allowed     |
