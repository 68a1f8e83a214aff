Feature: Conditions that spells impose
  Source: Spellcasting > Spell Descriptions

  @entry:hold-person,hold-monster
  Rule: Hold Person and Hold Monster paralyze

    @clause:under.held
    Scenario Outline: Hold Person or Hold Monster paralyzes the <who>
      Given the <who> is under Hold Person or Hold Monster
      Then the <who> is paralyzed

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A held creature
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                         | question              | outcome                       |
        | the attacker is under Hold Person                                 | I attack              | the attacker is paralyzed     |
        | the attacker is under Hold Monster                                | I attack              | the attacker is paralyzed     |
        | the attacker is not under Hold Person                             | I attack              | the attacker is not paralyzed |
        | the target is under Hold Person                                   | I attack              | the target is paralyzed       |
        | the target is under Hold Monster                                  | I attack              | the target is paralyzed       |
        | the target is not under Hold Person                               | I attack              | the target is not paralyzed   |
        | the target is under Hold Person and a melee attack                | I attack              | a hit is a critical hit       |
        | the target is under Hold Person and a Dexterity save              | I make a saving throw | it fails automatically        |
        | the attacker is under Hold Person and the turn includes an attack | I take a turn         | it is not allowed             |

  @entry:web,entangle,black-tentacles
  Rule: Web, Entangle and Black Tentacles restrain

    @clause:under.caught
    Scenario Outline: Web, Entangle or Black Tentacles restrains the <who>
      Given the <who> is under Web, Entangle or Black Tentacles
      And the spell's area has a hold on the creature
      Then the <who> is restrained

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Caught in the area
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                  | question             | outcome                        |
        | the attacker is under Web                                                  | I attack             | the attacker is restrained     |
        | the attacker is under Entangle                                             | I attack             | the attacker is restrained     |
        | the attacker is under Black Tentacles                                      | I attack             | the attacker is restrained     |
        | the attacker is not under Web                                              | I attack             | the attacker is not restrained |
        | the attacker is under Web and the spell's area has no hold on the creature | I attack             | the attacker is not restrained |
        | the target is under Web                                                    | I attack             | the target is restrained       |
        | the target is under Entangle                                               | I attack             | the target is restrained       |
        | the target is under Black Tentacles                                        | I attack             | the target is restrained       |
        | the target is not under Web                                                | I attack             | the target is not restrained   |
        | the target is under Web and the spell's area has no hold on the creature   | I attack             | the target is not restrained   |
        | the target is under Web and a melee attack                                 | I attack             | the roll has Advantage         |
        | the attacker is under Entangle and the usual speed is 30 feet              | I work out the speed | the final speed is 0           |

  @entry:web,entangle,black-tentacles
  Rule: Breaking free takes a check against the spell

    @clause:web.escape @for:escape @group:spell-escapes
    Scenario: Breaking out of Web or Entangle takes a Strength check
      Given the attacker is under Web or Entangle
      And the spell's area has a hold on the creature
      Then "escape.how" is set aside
      And the verdict says: breaking free takes an action and a Strength check against the caster's spell save DC

    @clause:tentacles.escape @for:escape @group:spell-escapes
    Scenario: Breaking out of Black Tentacles takes a Strength or Dexterity check
      Given the attacker is under Black Tentacles
      And the spell's area has a hold on the creature
      Then "escape.how" is set aside
      And the verdict says: breaking free takes an action and its choice of a Strength or Dexterity check against the caster's spell save DC

    Scenario Outline: Tearing loose
      Given <situation>
      When I try to escape
      Then <outcome>

      Examples:
        | situation                                                                              | outcome                           |
        | the attacker is under Web                                                              | "web.escape" applies              |
        | the attacker is under Entangle                                                         | "web.escape" applies              |
        | the attacker is not under Web                                                          | "web.escape" does not apply       |
        | the attacker is under Web and the spell's area has no hold on the creature             | "web.escape" does not apply       |
        | the attacker is under Black Tentacles                                                  | "tentacles.escape" applies        |
        | the attacker is not under Black Tentacles                                              | "tentacles.escape" does not apply |
        | the attacker is under Black Tentacles and the spell's area has no hold on the creature | "tentacles.escape" does not apply |

    Scenario Outline: The check is against the spell, and is no contest
      Given the attacker is under <spell>
      When I try to escape
      Then the verdict includes "<check> check against the caster"
      And "escape.how" does not apply

      Examples:
        | spell           | check                   |
        | Web             | a Strength              |
        | Black Tentacles | a Strength or Dexterity |

  @entry:telekinesis,flesh-to-stone
  Rule: Telekinesis and Flesh to Stone restrain, and the second can petrify

    @clause:under.gripped
    Scenario Outline: Telekinesis restrains the <who>
      Given the <who> is under Telekinesis
      Then the <who> is restrained

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.hardening
    Scenario Outline: Flesh to Stone restrains the <who>
      Given the <who> is under Flesh to Stone
      And fewer than three saves against the spell have failed
      Then the <who> is restrained

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.stone
    Scenario Outline: After three failed saves, Flesh to Stone petrifies the <who>
      Given the <who> is under Flesh to Stone
      And three saves against the spell have failed
      Then the <who> is petrified

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.no-escape @for:escape
    Scenario: No check breaks the grip of Telekinesis or Flesh to Stone
      Given the attacker is under Telekinesis or Flesh to Stone
      Then the verdict says: the spell offers no action to break free, so an escape can end only a grapple

    Scenario Outline: Gripped, or turning to stone
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                              | question        | outcome                          |
        | the attacker is under Telekinesis                                                      | I attack        | the attacker is restrained       |
        | the attacker is not under Telekinesis                                                  | I attack        | the attacker is not restrained   |
        | the target is under Telekinesis                                                        | I attack        | the target is restrained         |
        | the target is not under Telekinesis                                                    | I attack        | the target is not restrained     |
        | the attacker is under Flesh to Stone                                                   | I attack        | the attacker is restrained       |
        | the attacker is not under Flesh to Stone                                               | I attack        | the attacker is not restrained   |
        | the attacker is under Flesh to Stone and three saves against the spell have failed     | I attack        | the attacker is not restrained   |
        | the target is under Flesh to Stone                                                     | I attack        | the target is restrained         |
        | the target is not under Flesh to Stone                                                 | I attack        | the target is not restrained     |
        | the target is under Flesh to Stone and three saves against the spell have failed       | I attack        | the target is not restrained     |
        | the attacker is under Flesh to Stone and three saves against the spell have failed     | I attack        | the attacker is petrified        |
        | the attacker is not under Flesh to Stone and three saves against the spell have failed | I attack        | the attacker is not petrified    |
        | the attacker is under Flesh to Stone                                                   | I attack        | the attacker is not petrified    |
        | the target is under Flesh to Stone and three saves against the spell have failed       | I attack        | the target is petrified          |
        | the target is not under Flesh to Stone and three saves against the spell have failed   | I attack        | the target is not petrified      |
        | the target is under Flesh to Stone                                                     | I attack        | the target is not petrified      |
        | the attacker is under Telekinesis                                                      | I try to escape | "under.no-escape" applies        |
        | the attacker is under Flesh to Stone                                                   | I try to escape | "under.no-escape" applies        |
        | the attacker is not under Telekinesis                                                  | I try to escape | "under.no-escape" does not apply |

  @entry:color-spray,sunbeam,sunburst,blindness-deafness
  Rule: Spells that blind or deafen

    @clause:under.dazzled
    Scenario Outline: Color Spray, Sunbeam or Sunburst blinds the <who>
      Given the <who> is under Color Spray, Sunbeam or Sunburst
      Then the <who> is blinded

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.blindness
    Scenario Outline: Blindness/Deafness blinds the <who>
      Given the <who> is under Blindness/Deafness
      And the caster chose blindness
      Then the <who> is blinded

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.deafness
    Scenario: Blindness/Deafness deafens it
      Given the attacker is under Blindness/Deafness
      And the caster chose deafness
      Then the attacker is deafened

    Scenario Outline: Blinded or deafened by a spell
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                               | question      | outcome                        |
        | the attacker is under Color Spray                                                                       | I attack      | the attacker is blinded        |
        | the attacker is under Sunbeam                                                                           | I attack      | the attacker is blinded        |
        | the attacker is under Sunburst                                                                          | I attack      | the attacker is blinded        |
        | the attacker is not under Color Spray                                                                   | I attack      | the attacker is not blinded    |
        | the target is under Color Spray                                                                         | I attack      | the target is blinded          |
        | the target is under Sunbeam                                                                             | I attack      | the target is blinded          |
        | the target is under Sunburst                                                                            | I attack      | the target is blinded          |
        | the target is not under Color Spray                                                                     | I attack      | the target is not blinded      |
        | the attacker is under Blindness/Deafness                                                                | I attack      | the attacker is blinded        |
        | the attacker is not under Blindness/Deafness                                                            | I attack      | the attacker is not blinded    |
        | the attacker is under Blindness/Deafness and the caster chose deafness                                  | I attack      | the attacker is not blinded    |
        | the target is under Blindness/Deafness                                                                  | I attack      | the target is blinded          |
        | the target is not under Blindness/Deafness                                                              | I attack      | the target is not blinded      |
        | the target is under Blindness/Deafness and the caster chose deafness                                    | I attack      | the target is not blinded      |
        | the attacker is under Blindness/Deafness and the caster chose deafness and the check is made by ear     | I try to spot | it fails automatically         |
        | the attacker is not under Blindness/Deafness and the caster chose deafness and the check is made by ear | I try to spot | it does not fail automatically |
        | the attacker is under Blindness/Deafness and the check is made by ear                                   | I try to spot | it does not fail automatically |

  @entry:charm-person,animal-friendship,dominate-beast,dominate-person,dominate-monster,geas,awaken
  Rule: Spells that charm

    @clause:under.charmed
    Scenario Outline: The spell leaves the <who> charmed by its caster
      Given the <who> is under Charm Person, Animal Friendship, Dominate Beast, Dominate Person, Dominate Monster, Geas or Awaken
      Then the <who> is charmed

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.charmer @for:attack
    Scenario: A creature that a spell has charmed cannot attack the caster
      Given the attacker is under Charm Person, Animal Friendship, Dominate Beast, Dominate Person, Dominate Monster, Geas or Awaken
      And the target is not the charmer
      And "unswayed" does not apply
      Then the verdict says: being charmed, it cannot attack the caster of that spell

    Scenario Outline: Charmed by a spell
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                               | question                | outcome                        |
        | the attacker is under Charm Person                                      | I attack                | the attacker is charmed        |
        | the attacker is under Animal Friendship                                 | I attack                | the attacker is charmed        |
        | the attacker is under Dominate Beast                                    | I attack                | the attacker is charmed        |
        | the attacker is under Dominate Person                                   | I attack                | the attacker is charmed        |
        | the attacker is under Dominate Monster                                  | I attack                | the attacker is charmed        |
        | the attacker is under Geas                                              | I attack                | the attacker is charmed        |
        | the attacker is under Awaken                                            | I attack                | the attacker is charmed        |
        | the attacker is not under Charm Person                                  | I attack                | the attacker is not charmed    |
        | the target is under Charm Person                                        | I make an ability check | the target is charmed          |
        | the target is under Animal Friendship                                   | I make an ability check | the target is charmed          |
        | the target is under Dominate Beast                                      | I make an ability check | the target is charmed          |
        | the target is under Dominate Person                                     | I make an ability check | the target is charmed          |
        | the target is under Dominate Monster                                    | I make an ability check | the target is charmed          |
        | the target is under Geas                                                | I make an ability check | the target is charmed          |
        | the target is under Awaken                                              | I make an ability check | the target is charmed          |
        | the target is not under Charm Person                                    | I make an ability check | the target is not charmed      |
        | the attacker is under Charm Person                                      | I attack                | "under.charmer" applies        |
        | the attacker is under Animal Friendship                                 | I attack                | "under.charmer" applies        |
        | the attacker is under Dominate Beast                                    | I attack                | "under.charmer" applies        |
        | the attacker is under Dominate Person                                   | I attack                | "under.charmer" applies        |
        | the attacker is under Dominate Monster                                  | I attack                | "under.charmer" applies        |
        | the attacker is under Geas                                              | I attack                | "under.charmer" applies        |
        | the attacker is under Awaken                                            | I attack                | "under.charmer" applies        |
        | the attacker is not under Charm Person                                  | I attack                | "under.charmer" does not apply |
        | the attacker is under Charm Person and the target is the charmer        | I attack                | "under.charmer" does not apply |
        | the attacker is under Charm Person and the attacker is under Mind Blank | I attack                | "under.charmer" does not apply |

  @entry:hypnotic-pattern,modify-memory
  Rule: Hypnotic Pattern and Modify Memory charm and incapacitate

    @clause:under.entranced
    Scenario Outline: Hypnotic Pattern or Modify Memory charms and incapacitates the <who>
      Given the <who> is under Hypnotic Pattern or Modify Memory
      Then the <who> is charmed
      And the <who> is incapacitated

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:hypnotic-pattern.still
    Scenario: Hypnotic Pattern keeps it from moving
      Given the attacker is under Hypnotic Pattern
      Then the attacker cannot move

    @clause:hypnotic-pattern.speed @group:speed.stopped
    Scenario: Hypnotic Pattern makes its speed 0
      Given the attacker is under Hypnotic Pattern
      And the usual speed is given
      Then the speed is 0
      And "exhaustion.speed" is set aside

    Scenario Outline: In a stupor
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                 | question             | outcome                                 |
        | the attacker is under Hypnotic Pattern                                    | I attack             | it is not allowed                       |
        | the attacker is under Hypnotic Pattern                                    | I attack             | the attacker is charmed                 |
        | the attacker is under Modify Memory                                       | I attack             | it is not allowed                       |
        | the attacker is not under Hypnotic Pattern                                | I attack             | it is allowed                           |
        | the target is under Hypnotic Pattern                                      | I retreat            | it provokes no opportunity attack       |
        | the target is under Hypnotic Pattern                                      | I retreat            | the target is charmed                   |
        | the target is under Modify Memory                                         | I retreat            | it provokes no opportunity attack       |
        | the target is not under Hypnotic Pattern                                  | I retreat            | it provokes an opportunity attack       |
        | the attacker is under Hypnotic Pattern                                    | I move               | it is not allowed                       |
        | the attacker is not under Hypnotic Pattern                                | I move               | it is allowed                           |
        | the attacker is under Hypnotic Pattern and the usual speed is 30 feet     | I work out the speed | the final speed is 0                    |
        | the attacker is not under Hypnotic Pattern and the usual speed is 30 feet | I work out the speed | "hypnotic-pattern.speed" does not apply |
        | the attacker is under Hypnotic Pattern                                    | I work out the speed | "hypnotic-pattern.speed" does not apply |

    Scenario: Exhaustion leaves an entranced creature no speed
      Given the attacker is under Hypnotic Pattern
      And the usual speed is 30 feet and exhaustion level 2
      When I work out the speed
      Then the final speed is 0

  @entry:hideous-laughter
  Rule: Hideous Laughter leaves a creature prone and incapacitated

    @clause:under.laughing
    Scenario Outline: Hideous Laughter leaves the <who> prone and incapacitated
      Given the <who> is under Hideous Laughter
      Then the <who> is prone
      And the <who> is incapacitated

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:hideous-laughter.stand @for:stand
    Scenario: Hideous Laughter keeps it from standing up
      Given the attacker is under Hideous Laughter
      Then it is not allowed: Hideous Laughter keeps it from standing up

    @clause:hideous-laughter.turn @for:turn,move,jump
    Scenario: Hideous Laughter keeps it down for the whole turn
      Given the attacker is under Hideous Laughter
      And the turn includes standing up
      Then it is not allowed: Hideous Laughter keeps it from standing up

    Scenario Outline: Helpless with laughter
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                    | question      | outcome                                                 |
        | the attacker is under Hideous Laughter                                       | I attack      | the attacker is prone and the attacker is incapacitated |
        | the attacker is not under Hideous Laughter                                   | I attack      | the attacker is not prone                               |
        | the target is under Hideous Laughter                                         | I attack      | the target is prone and the target is incapacitated     |
        | the target is not under Hideous Laughter                                     | I attack      | the target is not prone                                 |
        | the attacker is under Hideous Laughter                                       | I stand up    | it is not allowed                                       |
        | the attacker is not under Hideous Laughter                                   | I stand up    | it is allowed                                           |
        | the attacker is under Hideous Laughter and the turn includes standing up     | I take a turn | it is not allowed                                       |
        | the attacker is not under Hideous Laughter and the turn includes standing up | I take a turn | it is allowed                                           |
        | the attacker is under Hideous Laughter                                       | I take a turn | it is allowed                                           |

  @entry:fear-spell,weird-spell,power-word-stun
  Rule: Fear and Weird frighten, and Power Word Stun stuns

    @clause:under.frightened
    Scenario: Fear or Weird frightens it
      Given the attacker is under Fear or Weird
      Then the attacker is frightened

    @clause:under.stunned
    Scenario Outline: Power Word Stun stuns the <who>
      Given the <who> is under Power Word Stun
      Then the <who> is stunned

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Frightened or stunned by a spell
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                         | outcome                     |
        | the attacker is under Fear and a melee attack     | the roll has Disadvantage   |
        | the attacker is under Weird and a melee attack    | the roll has Disadvantage   |
        | the attacker is not under Fear and a melee attack | the roll is normal          |
        | the attacker is under Power Word Stun             | the attacker is stunned     |
        | the attacker is not under Power Word Stun         | the attacker is not stunned |
        | the target is under Power Word Stun               | the target is stunned       |
        | the target is not under Power Word Stun           | the target is not stunned   |

  @entry:phantasmal-killer
  Rule: Phantasmal Killer frightens

    @clause:under.haunted
    Scenario: Phantasmal Killer frightens it
      Given the attacker is under Phantasmal Killer
      Then the attacker is frightened

    Scenario Outline: Facing a nightmare
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                      | outcome                   |
        | the attacker is under Phantasmal Killer and a melee attack     | the roll has Disadvantage |
        | the attacker is not under Phantasmal Killer and a melee attack | the roll is normal        |

  @entry:sleep-spell
  Rule: Sleep leaves a creature unconscious

    @clause:under.asleep
    Scenario Outline: Sleep leaves the <who> unconscious
      Given the <who> is under Sleep
      Then the <who> is unconscious

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A sleeper
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                       | outcome                         |
        | the attacker is under Sleep     | the attacker is unconscious     |
        | the attacker is not under Sleep | the attacker is not unconscious |
        | the target is under Sleep       | the target is unconscious       |
        | the target is not under Sleep   | the target is not unconscious   |

  @entry:eyebite
  Rule: Eyebite brings sleep or panic

    @clause:under.eyebite
    Scenario Outline: Eyebite can leave the <who> unconscious
      Given the <who> is under Eyebite
      And the gaze brings sleep
      Then the <who> is unconscious

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:eyebite.panic
    Scenario: Eyebite can frighten it
      Given the attacker is under Eyebite
      And the gaze brings panic
      Then the attacker is frightened

    Scenario Outline: Under the gaze
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                   | outcome                         |
        | the attacker is under Eyebite and the gaze brings sleep     | the attacker is unconscious     |
        | the attacker is not under Eyebite and the gaze brings sleep | the attacker is not unconscious |
        | the attacker is under Eyebite and the gaze brings panic     | the attacker is not unconscious |
        | the target is under Eyebite and the gaze brings sleep       | the target is unconscious       |
        | the target is not under Eyebite and the gaze brings sleep   | the target is not unconscious   |
        | the target is under Eyebite and the gaze brings panic       | the target is not unconscious   |
        | the attacker is under Eyebite and the gaze brings panic     | the attacker is frightened      |
        | the attacker is not under Eyebite and the gaze brings panic | the attacker is not frightened  |
        | the attacker is under Eyebite and the gaze brings sickness  | the attacker is not frightened  |

  @entry:eyebite
  Rule: Eyebite can sicken

    @clause:eyebite.sick @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Eyebite can give Disadvantage on attack rolls and ability checks
      Given the attacker is under Eyebite
      And the gaze brings sickness
      Then Disadvantage

    Scenario Outline: Sickened by the gaze
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                     | outcome                       |
        | the attacker is under Eyebite and the gaze brings sickness and a melee attack | the roll has Disadvantage     |
        | the attacker is not under Eyebite and the gaze brings sickness                | "eyebite.sick" does not apply |
        | the attacker is under Eyebite and the gaze brings panic                       | "eyebite.sick" does not apply |

  @entry:contagion
  Rule: Contagion poisons until its disease sets in

    @clause:under.poisoned
    Scenario: Contagion poisons it until three saves have failed
      Given the attacker is under Contagion
      And fewer than three saves against the spell have failed
      Then the attacker is poisoned

    @clause:contagion.disease @for:attack,save,damage,concentration,turn,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: After three failed saves, Contagion brings a disease
      Given the attacker is under Contagion or the target is under Contagion
      And three saves against the spell have failed
      Then the verdict says: that does not count the disease that the caster of Contagion chose, so add its effects

    Scenario Outline: The two stages of Contagion
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                                        | outcome                            |
        | the attacker is under Contagion and a melee attack                                               | the roll has Disadvantage          |
        | the attacker is not under Contagion and a melee attack                                           | the roll is normal                 |
        | the attacker is under Contagion and three saves against the spell have failed and a melee attack | the roll is normal                 |
        | the attacker is under Contagion and three saves against the spell have failed                    | "contagion.disease" applies        |
        | the target is under Contagion and three saves against the spell have failed                      | "contagion.disease" applies        |
        | the attacker is not under Contagion and three saves against the spell have failed                | "contagion.disease" does not apply |
        | the attacker is under Contagion                                                                  | "contagion.disease" does not apply |

  @entry:banishment
  Rule: Banishment incapacitates a native of this plane

    @clause:banishment.native @for:turn,cast,escape
    Scenario: Banishment incapacitates only a native of this plane
      Given the attacker is under Banishment
      Then the verdict says: if it is native to the plane that it was banished from, it is incapacitated and can do none of this

    @clause:banishment.concentration @for:concentration
    Scenario: Banishment ends a native's concentration
      Given the target is under Banishment
      Then the verdict says: if it is native to the plane that it was banished from, it is incapacitated and its concentration ends

    Scenario Outline: Banished from its own plane
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                            | question              | outcome                                   |
        | the attacker is under Banishment     | I take a turn         | "banishment.native" applies               |
        | the attacker is not under Banishment | I take a turn         | "banishment.native" does not apply        |
        | the target is under Banishment       | I check concentration | "banishment.concentration" applies        |
        | the target is not under Banishment   | I check concentration | "banishment.concentration" does not apply |

  @entry:heroism,heroes-feast,mind-blank,calm-emotions
  Rule: Spells that ward off fear and charm

    @clause:heroism.unafraid
    Scenario: Heroism and Heroes' Feast make it immune to being frightened
      Given the attacker is under Heroism or Heroes' Feast
      Then "frightened.rolls", "frightened.move", "move.frightened" and "fear-spell.flees" are set aside

    @clause:heroism.save @for:save
    Scenario: Heroism and Heroes' Feast keep it from being frightened
      Given the target is under Heroism or Heroes' Feast
      Then the verdict says: the spell that it is under makes it immune to being frightened

    @clause:mind-blank.uncharmed @group:unswayed
    Scenario: Mind Blank makes it immune to being charmed
      Given the attacker is under Mind Blank
      Then "charmed.attack" and "cast.charmer" are set aside

    @clause:mind-blank.save @for:save,cast
    Scenario: Mind Blank keeps it from being charmed
      Given the target is under Mind Blank
      Then the verdict says: Mind Blank makes it immune to being charmed, and to anything that would read its thoughts or sense its emotions

    @clause:calm-emotions.suppressed @group:unswayed
    Scenario: Calm Emotions can suppress being charmed or frightened
      Given the attacker is under Calm Emotions
      And the caster's choice covers this
      Then "frightened.rolls", "frightened.move", "move.frightened", "fear-spell.flees", "charmed.attack" and "cast.charmer" are set aside

    Scenario Outline: A mind that is shielded
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                         | question              | outcome                          |
        | the attacker is under Heroism and the attacker is frightened and a melee attack                                                   | I attack              | the roll is normal               |
        | the attacker is under Heroes' Feast and the attacker is frightened and a melee attack                                             | I attack              | the roll is normal               |
        | the attacker is not under Heroism and the attacker is frightened and a melee attack                                               | I attack              | the roll has Disadvantage        |
        | the target is under Heroism                                                                                                       | I make a saving throw | "heroism.save" applies           |
        | the target is under Heroes' Feast                                                                                                 | I make a saving throw | "heroism.save" applies           |
        | the target is not under Heroism                                                                                                   | I make a saving throw | "heroism.save" does not apply    |
        | the attacker is under Mind Blank and the target is the charmer                                                                    | I attack              | it is allowed                    |
        | the attacker is not under Mind Blank and the target is the charmer                                                                | I attack              | it is not allowed                |
        | the target is under Mind Blank                                                                                                    | I make a saving throw | "mind-blank.save" applies        |
        | the target is not under Mind Blank                                                                                                | I make a saving throw | "mind-blank.save" does not apply |
        | the attacker is under Calm Emotions and the caster's choice covers this and the attacker is frightened and a melee attack         | I attack              | the roll is normal               |
        | the attacker is not under Calm Emotions and the caster's choice covers this and the attacker is frightened and a melee attack     | I attack              | the roll has Disadvantage        |
        | the attacker is under Calm Emotions and the caster's choice does not cover this and the attacker is frightened and a melee attack | I attack              | the roll has Disadvantage        |

  @entry:heroes-feast
  Rule: Heroes' Feast wards off poison

    @clause:heroes-feast.unpoisoned
    Scenario: Heroes' Feast keeps it from being poisoned
      Given the attacker is under Heroes' Feast
      Then "poisoned.rolls" is set aside

    @clause:heroes-feast.poison-save @for:save
    Scenario: Heroes' Feast makes a save against being poisoned needless
      Given the target is under Heroes' Feast
      And the save is against being poisoned
      Then the verdict says: Heroes' Feast makes it immune to being poisoned

    Scenario Outline: Poison after the feast
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                               | question              | outcome                                   |
        | the attacker is under Heroes' Feast and the attacker is poisoned and a melee attack     | I attack              | the roll is normal                        |
        | the attacker is not under Heroes' Feast and the attacker is poisoned and a melee attack | I attack              | the roll has Disadvantage                 |
        | the target is under Heroes' Feast and the save is against being poisoned                | I make a saving throw | "heroes-feast.poison-save" applies        |
        | the target is not under Heroes' Feast and the save is against being poisoned            | I make a saving throw | "heroes-feast.poison-save" does not apply |
        | the target is under Heroes' Feast                                                       | I make a saving throw | "heroes-feast.poison-save" does not apply |

  @entry:freedom-of-movement
  Rule: Freedom of Movement defeats magic that holds

    @clause:freedom.unheld
    Scenario Outline: Freedom of Movement keeps spells from paralyzing or restraining the <who>
      Given the <who> is under Freedom of Movement
      Then "under.held.<who>", "under.caught.<who>", "under.gripped.<who>" and "under.hardening.<who>" are set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:freedom.stated @for:attack,save,turn,stand,speed,move
    Scenario Outline: Freedom of Movement works only against magic that paralyzes or restrains
      Given the <who> is under Freedom of Movement
      And the <who> is paralyzed or the <who> is restrained
      Then the verdict says: if magic is what paralyzes or restrains it, Freedom of Movement prevents that condition

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:freedom.save @for:save
    Scenario: Freedom of Movement makes some saves needless
      Given the target is under Freedom of Movement
      And the save is against being paralyzed or the save is against being restrained
      Then the verdict says: Freedom of Movement keeps magic from paralyzing or restraining it

    @clause:freedom.escape @for:escape
    Scenario: Freedom of Movement slips nonmagical restraints
      Given the attacker is under Freedom of Movement
      Then the verdict says: with Freedom of Movement it needs no action or roll: 5 feet of movement frees it from a grapple or another nonmagical restraint

    @clause:freedom.grappled @for:turn,stand,speed,move
    Scenario: Freedom of Movement slips a grapple
      Given the attacker is under Freedom of Movement
      And the attacker is grappled
      Then the verdict says: Freedom of Movement lets it spend 5 feet of movement to escape a nonmagical grapple

    @clause:freedom.grapple @for:grapple
    Scenario: Freedom of Movement makes a grapple easy to leave
      Given the target is under Freedom of Movement
      Then the verdict says: Freedom of Movement lets the target escape for 5 feet of movement, with no roll

    Scenario Outline: Free of a spell's grip
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                           | question              | outcome                                  |
        | the attacker is under Freedom of Movement and the attacker is under Hold Person     | I attack              | the attacker is not paralyzed            |
        | the attacker is not under Freedom of Movement and the attacker is under Hold Person | I attack              | the attacker is paralyzed                |
        | the target is under Freedom of Movement and the target is under Hold Person         | I attack              | the target is not paralyzed              |
        | the target is not under Freedom of Movement and the target is under Hold Person     | I attack              | the target is paralyzed                  |
        | the attacker is under Freedom of Movement and the attacker is paralyzed             | I attack              | "freedom.stated.attacker" applies        |
        | the attacker is not under Freedom of Movement and the attacker is paralyzed         | I attack              | "freedom.stated.attacker" does not apply |
        | the attacker is under Freedom of Movement and the attacker is restrained            | I attack              | "freedom.stated.attacker" applies        |
        | the attacker is under Freedom of Movement                                           | I attack              | "freedom.stated.attacker" does not apply |
        | the target is under Freedom of Movement and the target is paralyzed                 | I attack              | "freedom.stated.target" applies          |
        | the target is not under Freedom of Movement and the target is paralyzed             | I attack              | "freedom.stated.target" does not apply   |
        | the target is under Freedom of Movement and the target is restrained                | I attack              | "freedom.stated.target" applies          |
        | the target is under Freedom of Movement                                             | I attack              | "freedom.stated.target" does not apply   |
        | the target is under Freedom of Movement and the save is against being paralyzed     | I make a saving throw | "freedom.save" applies                   |
        | the target is not under Freedom of Movement and the save is against being paralyzed | I make a saving throw | "freedom.save" does not apply            |
        | the target is under Freedom of Movement and the save is against being restrained    | I make a saving throw | "freedom.save" applies                   |
        | the target is under Freedom of Movement                                             | I make a saving throw | "freedom.save" does not apply            |
        | the attacker is under Freedom of Movement                                           | I try to escape       | "freedom.escape" applies                 |
        | the attacker is not under Freedom of Movement                                       | I try to escape       | "freedom.escape" does not apply          |
        | the attacker is under Freedom of Movement and the attacker is grappled              | I move                | "freedom.grappled" applies               |
        | the attacker is not under Freedom of Movement and the attacker is grappled          | I move                | "freedom.grappled" does not apply        |
        | the attacker is under Freedom of Movement                                           | I move                | "freedom.grappled" does not apply        |
        | the target is under Freedom of Movement                                             | I grapple             | "freedom.grapple" applies                |
        | the target is not under Freedom of Movement                                         | I grapple             | "freedom.grapple" does not apply         |
