Feature: Whom a named spell affects
  Source: Spellcasting > Spell Descriptions

  @entry:spell-range-and-targets @for:cast,save,damage,damage-roll
  Rule: Some spells affect only some types of creature
    A spell that can have no effect on its target is answered as not allowed.

    @clause:casting.suits
    Scenario Outline: This spell affects the <type> type
      Given the target's type is <type>
      And the spell only affects <type>
      Then the spell suits the target's type

      Examples:
        | type      |
        | beast     |
        | celestial |
        | elemental |
        | fey       |
        | fiend     |
        | humanoid  |
        | plant     |
        | undead    |

    @clause:casting.circle
    Scenario: Magic Circle can be drawn around a creature of any type
      Given the spell that is cast is Magic Circle
      Then the spell suits the target's type

    @clause:casting.wrong-type @group:casting-void
    Scenario: This spell affects only other types of creature
      Given the spell only affects beast, celestial, elemental, fey, fiend, humanoid, plant or undead
      And the target's type is known
      And the spell does not suit the target's type
      Then it is not allowed: that spell has no effect on that type of creature

    @clause:casting.spared @group:casting-void
    Scenario Outline: This spell has no effect on the <type> type
      Given the target's type is <type>
      And the spell spares <type>
      Then it is not allowed: that spell has no effect on a creature of the <type> type

      Examples:
        | type      |
        | construct |
        | undead    |

    @clause:casting.type-unknown @for:cast,save
    Scenario: This spell does not affect every type of creature
      Given the spell only affects beast, celestial or humanoid or the spell spares undead
      And the target's type is not known
      Then note: We take it that the target is one that it affects. Give the target's type to check.

    Scenario Outline: The wrong sort of creature, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell          | result                                |
        | Hold Person    | it is allowed                         |
        | Hold Person    | "casting.type-unknown" applies        |
        | Dominate Beast | "casting.type-unknown" applies        |
        | Planar Binding | "casting.type-unknown" applies        |
        | Raise Dead     | "casting.type-unknown" applies        |
        | Fireball       | "casting.type-unknown" does not apply |

    Scenario Outline: The wrong sort of creature
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell          | situation                      | ask                 | result                                        |
        | Hold Person    | the target's type is giant     | cast a spell        | the verdict includes "no effect on that type" |
        | Hold Person    | the target's type is giant     | cast a spell        | "casting.type-unknown" does not apply         |
        | Hold Person    | the target's type is humanoid  | cast a spell        | it is allowed                                 |
        | Dominate Beast | the target's type is humanoid  | make a saving throw | it is not allowed                             |
        | Magic Circle   | the target's type is humanoid  | cast a spell        | it is allowed                                 |
        | Fireball       | the target's type is construct | cast a spell        | it is allowed                                 |
        | Fireball       | the target's type is undead    | cast a spell        | it is allowed                                 |
        | Antilife Shell | the target's type is construct | cast a spell        | it is not allowed                             |
        | Antilife Shell | the target's type is undead    | cast a spell        | it is not allowed                             |
        | Antilife Shell | the target's type is fey       | cast a spell        | it is allowed                                 |

    Scenario Outline: The wrong sort of creature, with no spell named
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                           | result            |
        | the spell only affects beast and the target's type is beast         | it is allowed     |
        | the spell only affects beast and the target's type is undead        | it is not allowed |
        | the spell only affects celestial and the target's type is celestial | it is allowed     |
        | the spell only affects celestial and the target's type is beast     | it is not allowed |
        | the spell only affects elemental and the target's type is elemental | it is allowed     |
        | the spell only affects elemental and the target's type is celestial | it is not allowed |
        | the spell only affects fey and the target's type is fey             | it is allowed     |
        | the spell only affects fey and the target's type is elemental       | it is not allowed |
        | the spell only affects fiend and the target's type is fiend         | it is allowed     |
        | the spell only affects fiend and the target's type is fey           | it is not allowed |
        | the spell only affects humanoid and the target's type is humanoid   | it is allowed     |
        | the spell only affects humanoid and the target's type is fiend      | it is not allowed |
        | the spell only affects plant and the target's type is plant         | it is allowed     |
        | the spell only affects plant and the target's type is humanoid      | it is not allowed |
        | the spell only affects undead and the target's type is undead       | it is allowed     |
        | the spell only affects undead and the target's type is plant        | it is not allowed |

  @entry:spell-range-and-targets @for:cast
  Rule: A target may be immune to what the spell does

    @clause:casting.never
    Scenario Outline: A spell cannot leave an immune target <condition>
      Given the save is against being <condition>
      And the target is immune to being <condition>
      Then the verdict says: the target is immune to being <condition>

      Examples:
        | condition   |
        | blinded     |
        | charmed     |
        | deafened    |
        | frightened  |
        | grappled    |
        | paralyzed   |
        | petrified   |
        | poisoned    |
        | prone       |
        | restrained  |
        | stunned     |
        | unconscious |

    @clause:casting.unhurt
    Scenario Outline: A spell deals no <type> damage to a target that is immune to it
      Given <type> damage
      And the target is immune to <type>
      Then the verdict says: the target is immune to <type> damage

      Examples:
        | type        |
        | acid        |
        | bludgeoning |
        | cold        |
        | fire        |
        | force       |
        | lightning   |
        | necrotic    |
        | piercing    |
        | poison      |
        | psychic     |
        | radiant     |
        | slashing    |
        | thunder     |

    Scenario Outline: Immune targets
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell       | situation                               | result                                           |
        | Hold Person | the target is immune to being paralyzed | the verdict includes "immune to being paralyzed" |
        | Fireball    | the target is immune to fire            | the verdict includes "immune to fire damage"     |

    Scenario Outline: Immune targets, with no spell named
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                                           | result                               |
        | the save is against being blinded and the target is immune to being blinded         | "casting.never.blinded" applies      |
        | the save is against being blinded and the target is immune to being unconscious     | "casting.never" does not apply       |
        | the save is against being charmed and the target is immune to being charmed         | "casting.never.charmed" applies      |
        | the save is against being charmed and the target is immune to being blinded         | "casting.never" does not apply       |
        | the save is against being deafened and the target is immune to being deafened       | "casting.never.deafened" applies     |
        | the save is against being deafened and the target is immune to being charmed        | "casting.never" does not apply       |
        | the save is against being frightened and the target is immune to being frightened   | "casting.never.frightened" applies   |
        | the save is against being frightened and the target is immune to being deafened     | "casting.never" does not apply       |
        | the save is against being grappled and the target is immune to being grappled       | "casting.never.grappled" applies     |
        | the save is against being grappled and the target is immune to being frightened     | "casting.never" does not apply       |
        | the save is against being paralyzed and the target is immune to being paralyzed     | "casting.never.paralyzed" applies    |
        | the save is against being paralyzed and the target is immune to being grappled      | "casting.never" does not apply       |
        | the save is against being petrified and the target is immune to being petrified     | "casting.never.petrified" applies    |
        | the save is against being petrified and the target is immune to being paralyzed     | "casting.never" does not apply       |
        | the save is against being poisoned and the target is immune to being poisoned       | "casting.never.poisoned" applies     |
        | the save is against being poisoned and the target is immune to being petrified      | "casting.never" does not apply       |
        | the save is against being prone and the target is immune to being prone             | "casting.never.prone" applies        |
        | the save is against being prone and the target is immune to being poisoned          | "casting.never" does not apply       |
        | the save is against being restrained and the target is immune to being restrained   | "casting.never.restrained" applies   |
        | the save is against being restrained and the target is immune to being prone        | "casting.never" does not apply       |
        | the save is against being stunned and the target is immune to being stunned         | "casting.never.stunned" applies      |
        | the save is against being stunned and the target is immune to being restrained      | "casting.never" does not apply       |
        | the save is against being unconscious and the target is immune to being unconscious | "casting.never.unconscious" applies  |
        | the save is against being unconscious and the target is immune to being stunned     | "casting.never" does not apply       |
        | acid damage and the target is immune to acid                                        | "casting.unhurt.acid" applies        |
        | acid damage and the target is immune to thunder                                     | "casting.unhurt" does not apply      |
        | bludgeoning damage and the target is immune to bludgeoning                          | "casting.unhurt.bludgeoning" applies |
        | bludgeoning damage and the target is immune to acid                                 | "casting.unhurt" does not apply      |
        | cold damage and the target is immune to cold                                        | "casting.unhurt.cold" applies        |
        | cold damage and the target is immune to bludgeoning                                 | "casting.unhurt" does not apply      |
        | fire damage and the target is immune to fire                                        | "casting.unhurt.fire" applies        |
        | fire damage and the target is immune to cold                                        | "casting.unhurt" does not apply      |
        | force damage and the target is immune to force                                      | "casting.unhurt.force" applies       |
        | force damage and the target is immune to fire                                       | "casting.unhurt" does not apply      |
        | lightning damage and the target is immune to lightning                              | "casting.unhurt.lightning" applies   |
        | lightning damage and the target is immune to force                                  | "casting.unhurt" does not apply      |
        | necrotic damage and the target is immune to necrotic                                | "casting.unhurt.necrotic" applies    |
        | necrotic damage and the target is immune to lightning                               | "casting.unhurt" does not apply      |
        | piercing damage and the target is immune to piercing                                | "casting.unhurt.piercing" applies    |
        | piercing damage and the target is immune to necrotic                                | "casting.unhurt" does not apply      |
        | poison damage and the target is immune to poison                                    | "casting.unhurt.poison" applies      |
        | poison damage and the target is immune to piercing                                  | "casting.unhurt" does not apply      |
        | psychic damage and the target is immune to psychic                                  | "casting.unhurt.psychic" applies     |
        | psychic damage and the target is immune to poison                                   | "casting.unhurt" does not apply      |
        | radiant damage and the target is immune to radiant                                  | "casting.unhurt.radiant" applies     |
        | radiant damage and the target is immune to psychic                                  | "casting.unhurt" does not apply      |
        | slashing damage and the target is immune to slashing                                | "casting.unhurt.slashing" applies    |
        | slashing damage and the target is immune to radiant                                 | "casting.unhurt" does not apply      |
        | thunder damage and the target is immune to thunder                                  | "casting.unhurt.thunder" applies     |
        | thunder damage and the target is immune to slashing                                 | "casting.unhurt" does not apply      |

  @entry:charmed @for:cast,save,damage,damage-roll
  Rule: Some spells do nothing to a creature that cannot be charmed

    @clause:casting.uncharmed @group:casting-void
    Scenario: This spell does nothing to a creature that cannot be charmed
      Given the spell that is cast is Animal Friendship, Charm Person, Dominate Beast, Dominate Monster, Dominate Person, Geas, Hypnotic Pattern, Mass Suggestion, Modify Memory, Suggestion, Irresistible Dance or Sleep (spell)
      And the target is immune to being charmed
      Then it is not allowed: that spell has no effect on a creature that cannot be charmed

    Scenario Outline: Proof against charms
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell              | situation                             | result            |
        | Animal Friendship  | the target is immune to being charmed | it is not allowed |
        | Charm Person       | the target is immune to being charmed | it is not allowed |
        | Dominate Beast     | the target is immune to being charmed | it is not allowed |
        | Dominate Monster   | the target is immune to being charmed | it is not allowed |
        | Dominate Person    | the target is immune to being charmed | it is not allowed |
        | Geas               | the target is immune to being charmed | it is not allowed |
        | Hypnotic Pattern   | the target is immune to being charmed | it is not allowed |
        | Mass Suggestion    | the target is immune to being charmed | it is not allowed |
        | Modify Memory      | the target is immune to being charmed | it is not allowed |
        | Suggestion         | the target is immune to being charmed | it is not allowed |
        | Irresistible Dance | the target is immune to being charmed | it is not allowed |
        | Sleep (spell)      | the target is immune to being charmed | it is not allowed |
        | Animal Friendship  | dim light                             | it is allowed     |
        | Fireball           | the target is immune to being charmed | it is allowed     |

  @entry:animal-friendship,compulsion,divine-word,enthrall,mass-suggestion,suggestion,vicious-mockery @for:cast,save,damage,damage-roll
  Rule: Some spells must be heard

    @clause:casting.unheard @group:casting-void
    Scenario: This spell must be heard by its target
      Given the spell that is cast is Animal Friendship, Compulsion, Divine Word, Enthrall, Mass Suggestion, Suggestion or Vicious Mockery
      And the target is deafened
      Then it is not allowed: that spell has no effect on a creature that cannot hear the caster

    Scenario Outline: Falling on deaf ears
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell             | situation              | result            |
        | Animal Friendship | the target is deafened | it is not allowed |
        | Compulsion        | the target is deafened | it is not allowed |
        | Divine Word       | the target is deafened | it is not allowed |
        | Enthrall          | the target is deafened | it is not allowed |
        | Mass Suggestion   | the target is deafened | it is not allowed |
        | Suggestion        | the target is deafened | it is not allowed |
        | Vicious Mockery   | the target is deafened | it is not allowed |
        | Animal Friendship | dim light              | it is allowed     |
        | Fireball          | the target is deafened | it is allowed     |

  @entry:hypnotic-pattern,animal-friendship,color-spray @for:cast,save,damage,damage-roll
  Rule: Some spells must be seen

    @clause:casting.unseen @group:casting-void
    Scenario: This spell must be seen by its target
      Given the spell that is cast is Hypnotic Pattern, Animal Friendship or Color Spray
      And the target is blinded
      Then it is not allowed: that spell has no effect on a creature that cannot see

    Scenario Outline: Lost on the blind
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell             | situation             | result            |
        | Hypnotic Pattern  | the target is blinded | it is not allowed |
        | Animal Friendship | the target is blinded | it is not allowed |
        | Color Spray       | the target is blinded | it is not allowed |
        | Hypnotic Pattern  | dim light             | it is allowed     |
        | Fireball          | the target is blinded | it is allowed     |

  @entry:spell-range-and-targets @for:attack,cast,save,damage,damage-roll
  Rule: Some spells target only creatures

    @clause:casting.creatures-only @group:casting-void
    Scenario: This spell targets creatures, and not objects
      Given the spell that is cast is Guiding Bolt, Inflict Wounds, Magic Missile, Poison Spray, Ray of Frost, Sacred Flame, Shocking Grasp, Spiritual Weapon, Vampiric Touch, Vicious Mockery, Acid Splash, Chill Touch or Eldritch Blast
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
        | Acid Splash      | the target is an object | it is not allowed |
        | Chill Touch      | the target is an object | it is not allowed |
        | Eldritch Blast   | the target is an object | it is not allowed |
        | Guiding Bolt     | dim light               | it is allowed     |
        | Fire Bolt        | the target is an object | it is allowed     |

  @entry:animal-messenger,resilient-sphere,telekinesis @for:cast,save
  Rule: Some spells hold only so large a target

    @clause:casting.too-big @group:casting-void
    Scenario Outline: <spell> works on a target that is <size>
      Given the spell that is cast is <spell>
      And the target is <larger>
      Then it is not allowed: that spell needs a target that is <size>

      Examples:
        | spell            | size             | larger                                  |
        | Animal Messenger | Tiny             | not Tiny and the target's size is given |
        | Resilient Sphere | Large or smaller | Huge or Gargantuan                      |
        | Telekinesis      | Huge or smaller  | Gargantuan                              |

    Scenario: Too big, with nothing more said
      Given the spell that is cast is Animal Messenger
      When I cast a spell
      Then it is allowed

    Scenario Outline: Too big
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | situation                | result            |
        | Animal Messenger | the target is Tiny       | it is allowed     |
        | Animal Messenger | the target is Small      | it is not allowed |
        | Resilient Sphere | the target is Large      | it is allowed     |
        | Resilient Sphere | the target is Huge       | it is not allowed |
        | Resilient Sphere | the target is Gargantuan | it is not allowed |
        | Telekinesis      | the target is Huge       | it is allowed     |
        | Telekinesis      | the target is Gargantuan | it is not allowed |
        | Fireball         | the target is Gargantuan | it is allowed     |

  @entry:sleep-spell,color-spray @for:cast,save,damage,damage-roll
  Rule: Sleep and Color Spray pass over the unconscious

    @clause:casting.already-out @group:casting-void
    Scenario: This spell passes over an unconscious creature
      Given the spell that is cast is Sleep (spell) or Color Spray
      And the target is unconscious
      Then it is not allowed: that spell passes over an unconscious creature

    Scenario Outline: Already down
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | situation                 | result            |
        | Sleep (spell) | the target is unconscious | it is not allowed |
        | Color Spray   | the target is unconscious | it is not allowed |
        | Sleep (spell) | dim light                 | it is allowed     |
        | Fireball      | the target is unconscious | it is allowed     |

  @entry:polymorph,true-polymorph @for:cast,save,damage,damage-roll
  Rule: A shapechanger cannot be polymorphed

    @clause:casting.shapechanger @group:casting-void
    Scenario: A shapechanger is proof against this spell
      Given the spell that is cast is Polymorph or True Polymorph
      And the target has Shapechanger
      Then it is not allowed: that spell does nothing to a shapechanger

    Scenario Outline: One shape too many
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell          | situation                   | result            |
        | Polymorph      | the target has Shapechanger | it is not allowed |
        | True Polymorph | the target has Shapechanger | it is not allowed |
        | Polymorph      | dim light                   | it is allowed     |
        | Fireball       | the target has Shapechanger | it is allowed     |

  @entry:polymorph,true-polymorph @for:cast,save,damage,damage-roll
  Rule: A creature at 0 hit points cannot be polymorphed

    @clause:casting.at-zero @group:casting-void
    Scenario: This spell has no effect at 0 hit points
      Given the spell that is cast is Polymorph or True Polymorph
      And the hit points are given and the hit points are 0
      Then it is not allowed: that spell has no effect on a creature with 0 hit points

    Scenario: Too far gone, with nothing more said
      Given the spell that is cast is Polymorph
      When I cast a spell
      Then it is allowed

    Scenario Outline: Too far gone
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell          | situation    | result            |
        | Polymorph      | 0 hit points | it is not allowed |
        | True Polymorph | 0 hit points | it is not allowed |
        | Polymorph      | 1 hit points | it is allowed     |
        | Fireball       | 0 hit points | it is allowed     |
