Feature: What invocations and Metamagic change
  Source: Classes > Warlock

  @entry:ascendant-step,armor-of-shadows,fiendish-vigor,otherworldly-leap
  Rule: Invocations that cast a spell at will

    @clause:invocation.on-self @replaces @for:cast
    Scenario Outline: <invocation> casts <spell> at will
      Given the attacker has <invocation>
      And the spell's casting time is not known or the spell that is cast is <spell>
      Then the verdict says: <invocation> casts <spell> on the warlock itself, with no slot<more>

      Examples:
        | invocation        | spell      | more                                  |
        | Armor of Shadows  | Mage Armor |                                       |
        | Ascendant Step    | Levitate   |                                       |
        | Fiendish Vigor    | False Life | , and its dice count as their highest |
        | Otherworldly Leap | Jump       |                                       |

    Scenario Outline: A spell on the warlock itself
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                  | outcome                             |
        | the attacker has Armor of Shadows                                          | "invocation.on-self" applies        |
        | the attacker has Ascendant Step                                            | "invocation.on-self" applies        |
        | the attacker has Fiendish Vigor                                            | "invocation.on-self" applies        |
        | the attacker has Otherworldly Leap                                         | "invocation.on-self" applies        |
        | the attacker has Armor of Shadows and the spell that is cast is Mage Armor | "invocation.on-self" applies        |
        | the attacker has Ascendant Step and the spell that is cast is Levitate     | "invocation.on-self" applies        |
        | the attacker has Fiendish Vigor and the spell that is cast is False Life   | "invocation.on-self" applies        |
        | the attacker has Otherworldly Leap and the spell that is cast is Jump      | "invocation.on-self" applies        |
        | the attacker has Armor of Shadows and the spell that is cast is Bless      | "invocation.on-self" does not apply |
        | the attacker has Ascendant Step and the spell that is cast is Bless        | "invocation.on-self" does not apply |
        | the attacker has Fiendish Vigor and the spell that is cast is Bless        | "invocation.on-self" does not apply |
        | the attacker has Otherworldly Leap and the spell that is cast is Bless     | "invocation.on-self" does not apply |
        | bright light                                                               | "invocation.on-self" does not apply |

  @entry:misty-visions
  Rule: An illusion at will

    @clause:invocation.misty @replaces @for:cast
    Scenario: Misty Visions casts Silent Image at will
      Given the attacker has Misty Visions
      And the spell's casting time is not known or the spell that is cast is Silent Image
      Then the verdict says: Misty Visions casts Silent Image with no slot

    Scenario Outline: An image with no slot
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                 | outcome                           |
        | the attacker has Misty Visions                                            | "invocation.misty" applies        |
        | the attacker has Misty Visions and the spell that is cast is Silent Image | "invocation.misty" applies        |
        | the attacker has Misty Visions and the spell that is cast is Bless        | "invocation.misty" does not apply |
        | bright light                                                              | "invocation.misty" does not apply |

  @entry:pact-of-the-chain,gift-of-the-depths,one-with-shadows
  Rule: Other spells from an invocation

    @clause:invocation.gift @for:cast
    Scenario Outline: <invocation> casts <spell>
      Given the attacker has <invocation>
      And the spell's casting time is not known or the spell that is cast is <spell>
      Then the verdict says: <invocation> casts <spell> with no slot, <terms>

      Examples:
        | invocation         | spell           | terms                                                |
        | Pact of the Chain  | Find Familiar   | as a Magic action                                    |
        | Gift of the Depths | Water Breathing | once per Long Rest                                   |
        | One with Shadows   | Invisibility    | on the warlock itself while in Dim Light or Darkness |

    Scenario Outline: A spell from an invocation
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                         | outcome                          |
        | the attacker has Pact of the Chain                                                | "invocation.gift" applies        |
        | the attacker has Gift of the Depths                                               | "invocation.gift" applies        |
        | the attacker has One with Shadows                                                 | "invocation.gift" applies        |
        | the attacker has Pact of the Chain and the spell that is cast is Find Familiar    | "invocation.gift" applies        |
        | the attacker has Gift of the Depths and the spell that is cast is Water Breathing | "invocation.gift" applies        |
        | the attacker has One with Shadows and the spell that is cast is Invisibility      | "invocation.gift" applies        |
        | the attacker has Pact of the Chain and the spell that is cast is Bless            | "invocation.gift" does not apply |
        | the attacker has Gift of the Depths and the spell that is cast is Bless           | "invocation.gift" does not apply |
        | the attacker has One with Shadows and the spell that is cast is Bless             | "invocation.gift" does not apply |
        | bright light                                                                      | "invocation.gift" does not apply |

  @entry:agonizing-blast
  Rule: Charisma on a blast

    @clause:invocation.agonizing @replaces @for:damage,damage-roll
    Scenario: Agonizing Blast adds the Charisma modifier to its cantrip's damage
      Given the attacker has Agonizing Blast
      And the spell's casting time is not known or the spell's level is cantrip
      And no weapon is named
      And the ability modifier is given
      Then the extra damage of the same type goes up by the ability modifier
      And "damage-roll.modifier" is set aside
      And note: Only for the cantrip that was picked for it.

    @clause:invocation.agonizing-how @replaces @for:damage,damage-roll
    Scenario: Agonizing Blast adds Charisma only to its cantrip
      Given the attacker has Agonizing Blast
      And "invocation.agonizing" does not apply
      Then the verdict says: the cantrip picked for Agonizing Blast adds the warlock's Charisma modifier to its damage rolls

    Scenario Outline: An agonizing hit
      Given the damage rolled is 1d10
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                | outcome                                   |
        | the attacker has Agonizing Blast and the ability modifier is 4                                           | the damage to roll is 1d10 + 4            |
        | the attacker has Agonizing Blast and the ability modifier is 4                                           | "invocation.agonizing-how" does not apply |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the spell that is cast is Chill Touch | "invocation.agonizing" applies            |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the spell that is cast is Fireball    | "invocation.agonizing" does not apply     |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the weapon is a mace                  | "invocation.agonizing" does not apply     |
        | the attacker has Agonizing Blast                                                                         | "invocation.agonizing-how" applies        |
        | the ability modifier is 4                                                                                | the damage to roll is 1d10                |
        | the ability modifier is 4                                                                                | "invocation.agonizing-how" does not apply |

    Scenario: A total that is already rolled does not gain Charisma again
      Given the attacker has Agonizing Blast and the ability modifier is 4
      And the damage rolled is 7
      When I roll damage
      Then the damage to roll is 7
      And "damage-roll.modifier" is set aside

  @entry:eldritch-spear
  Rule: A far-reaching blast

    @clause:invocation.spear @replaces @for:attack,cast
    Scenario: Eldritch Spear lengthens its cantrip's range
      Given the attacker has Eldritch Spear
      Then the verdict says: the cantrip picked for Eldritch Spear reaches 30 feet farther for each warlock level

    @clause:invocation.spear-feet @for:attack,cast
    Scenario: Eldritch Spear adds 30 feet of range for each level
      Given the attacker has Eldritch Spear
      And the spell's level is cantrip
      And the attacker's level is given
      Then the spell's range goes up by 30 times the attacker's level

    @clause:invocation.spear-least @for:attack,cast
    Scenario: Eldritch Spear adds at least 60 feet of range
      Given the attacker has Eldritch Spear
      And the spell's level is cantrip
      And the attacker's level is not given
      Then the spell's range +60
      And the verdict says: no level was given, so this is for level 2

    Scenario Outline: A long blast
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                                                  | outcome                            |
        | the attacker has Eldritch Spear and the spell that is cast is Eldritch Blast and the attacker's level is 5 | the spell's range is 270 feet      |
        | the attacker has Eldritch Spear and the spell that is cast is Eldritch Blast                               | the spell's range is 180 feet      |
        | the attacker has Eldritch Spear and the spell that is cast is Eldritch Blast                               | the verdict includes "for level 2" |
        | the attacker has Eldritch Spear and the spell that is cast is Eldritch Blast                               | "invocation.spear" applies         |
        | the attacker has Eldritch Spear and the spell that is cast is Fireball and the attacker's level is 5       | the spell's range is 150 feet      |
        | the attacker has Eldritch Spear and the spell that is cast is Fireball and bright light                    | the spell's range is 150 feet      |
        | the spell that is cast is Eldritch Blast and the attacker's level is 5                                     | the spell's range is 120 feet      |
        | the spell that is cast is Eldritch Blast and bright light                                                  | the spell's range is 120 feet      |
        | bright light                                                                                               | "invocation.spear" does not apply  |

  @entry:repelling-blast
  Rule: A blast that pushes

    @clause:invocation.repelling @replaces @for:attack,move
    Scenario: Repelling Blast pushes on a hit
      Given the attacker has Repelling Blast
      And the target is not Huge
      And the target is not Gargantuan
      Then the verdict says: each hit of the cantrip picked for Repelling Blast can push a Large or smaller creature up to 10 feet straight away, with no save

    Scenario Outline: A pushing blast
      Given the target is 30 feet away
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                     | outcome                               |
        | the attacker has Repelling Blast and the target is Large      | "invocation.repelling" applies        |
        | the attacker has Repelling Blast and the target is Huge       | "invocation.repelling" does not apply |
        | the attacker has Repelling Blast and the target is Gargantuan | "invocation.repelling" does not apply |
        | the spell that is cast is Eldritch Blast                      | "invocation.repelling" does not apply |

  @entry:lifedrinker
  Rule: A pact weapon that drains

    @clause:invocation.lifedrinker @replaces @group:item-riders @for:damage,damage-roll
    Scenario: Lifedrinker adds 1d6 to one hit of the pact weapon each turn
      Given the attacker has Lifedrinker
      Then the extra damage of another type +1d6
      And the verdict says: Lifedrinker's share, once per turn with the pact weapon, is 1d6 necrotic, psychic or radiant damage
      And note: The warlock can also spend a Hit Point Die, to heal its roll plus the Constitution modifier, and at least 1.

    Scenario Outline: A draining hit
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                              | outcome                                             |
        | the attacker has Lifedrinker           | the damage to roll is 2d6                           |
        | the attacker has Lifedrinker           | the verdict includes "necrotic, psychic or radiant" |
        | the attacker does not have Lifedrinker | the damage to roll is 1d6                           |

  @entry:eldritch-smite
  Rule: A pact weapon that smites

    @clause:invocation.smite @group:item-weapons @group:item-riders @for:damage,damage-roll
    Scenario: Eldritch Smite adds 1d8, and 1d8 for each level of the slot
      Given the attacker has Eldritch Smite
      And the slot's level is given
      Then the extra damage of another type +1d8
      And the extra damage of another type +1d8 for each slot's level
      And the verdict says: a Huge or smaller target can be knocked Prone
      And the verdict says: Eldritch Smite's share, once per turn with the pact weapon, is force damage

    @clause:invocation.smite-how @group:item-weapons @for:damage,damage-roll
    Scenario: Eldritch Smite spends a Pact Magic slot
      Given the attacker has Eldritch Smite
      And the slot's level is not given
      Then the verdict says: once per turn, Eldritch Smite adds 1d8 force damage and 1d8 more for each level of the slot, and can knock a Huge or smaller target Prone

    Scenario Outline: A smiting hit
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                          | outcome                                |
        | the attacker has Eldritch Smite and a level 3 slot | the damage to roll is 1d6 + 4d8        |
        | the attacker has Eldritch Smite and a level 3 slot | the verdict includes "is force damage" |
        | the attacker has Eldritch Smite and a level 3 slot | the verdict includes "Huge or smaller" |
        | the attacker has Eldritch Smite and a level 3 slot | "invocation.smite-how" does not apply  |
        | the attacker has Eldritch Smite                    | the damage to roll is 1d6              |
        | the attacker has Eldritch Smite                    | "invocation.smite-how" applies         |
        | a level 3 slot                                     | the damage to roll is 1d6              |
        | bright light                                       | "invocation.smite-how" does not apply  |

  @entry:pact-of-the-blade
  Rule: A pact weapon's own benefits

    @clause:invocation.blade @group:item-weapons @for:attack,damage,damage-roll
    Scenario: Pact of the Blade uses Charisma
      Given the attacker has Pact of the Blade
      Then the verdict says: the pact weapon can use Charisma for its attack and damage, and can deal necrotic, psychic or radiant damage in place of its own type

    Scenario Outline: A pact weapon's hit
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                    | outcome                           |
        | the attacker has Pact of the Blade           | "invocation.blade" applies        |
        | the attacker does not have Pact of the Blade | "invocation.blade" does not apply |

  @entry:devouring-blade
  Rule: Three attacks with a pact weapon

    @clause:invocation.devouring @for:turn
    Scenario: Devouring Blade gives three attacks with the pact weapon
      Given the attacker has Devouring Blade
      And the attacks per action are not given
      And the attacker does not have Three Extra Attacks
      Then the attacker has Extra Attack
      And the attacks per action are 3
      And note: The attacks must be made with the pact weapon.

    Scenario Outline: Three swings
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                   | outcome           |
        | the attacker has Devouring Blade and attacks are 3                          | it is allowed     |
        | the attacker has Devouring Blade and attacks are 4                          | it is not allowed |
        | the attacker has Devouring Blade and attacks are 4 and 4 attacks per action | it is allowed     |
        | the attacker has Thirsting Blade and attacks are 3                          | it is not allowed |

    Scenario: A fighter keeps its four attacks
      Given the attacker has Devouring Blade and the attacker has Three Extra Attacks
      And attacks are 4
      When I take a turn
      Then it is allowed

  @entry:pact-of-the-blade,pact-of-the-chain,investment-of-the-chain-master
  Rule: Invocations in a turn

    @clause:invocation.turn @for:turn
    Scenario Outline: <invocation> has a use in a turn
      Given the attacker has <invocation>
      Then the verdict says: <use>

      Examples:
        | invocation                     | use                                                                                          |
        | Pact of the Blade              | conjuring or bonding a pact weapon takes a Bonus Action                                      |
        | Pact of the Chain              | it can give up one attack of its Attack action, so that its familiar makes one as a Reaction |
        | Investment of the Chain Master | a Bonus Action can order the familiar to take the Attack action                              |

    Scenario Outline: A warlock's turn
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                       | outcome                          |
        | the attacker has Pact of the Blade              | "invocation.turn" applies        |
        | the attacker has Pact of the Chain              | "invocation.turn" applies        |
        | the attacker has Investment of the Chain Master | "invocation.turn" applies        |
        | bright light                                    | "invocation.turn" does not apply |

  @entry:witch-sight
  Rule: Seeing true forms

    @clause:invocation.witch-truesight
    Scenario Outline: Witch Sight gives the <who> Truesight to 30 feet
      Given the <who> has Witch Sight
      And the distance is not given or the target is within 30 feet
      Then the <who> has truesight

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A witch in the dark
      Given darkness
      And a ranged attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                   | outcome                                     |
        | the attacker has Witch Sight and the target is 30 feet away | the roll has Advantage                      |
        | the attacker has Witch Sight and the target is 31 feet away | the roll is normal                          |
        | the target has Witch Sight and the target is 30 feet away   | the roll has Disadvantage                   |
        | the target has Witch Sight and the target is 31 feet away   | the roll is normal                          |
        | the target is 30 feet away                                  | "invocation.witch-truesight" does not apply |

    Scenario: Hiding from a witch
      Given darkness
      And the target has Witch Sight
      When I hide
      Then it is not allowed

    Scenario: A witch looks about in the dark
      Given darkness
      And the attacker has Witch Sight
      When I try to spot
      Then it does not fail automatically

  @entry:gaze-of-two-minds
  Rule: Borrowed senses

    @clause:invocation.gaze @replaces @for:spot,cast,turn
    Scenario: Gaze of Two Minds borrows another's senses
      Given the attacker has Gaze of Two Minds
      Then the verdict says: for a Bonus Action each turn it uses the other creature's senses, special ones too, and within 60 feet can cast from its space

    Scenario Outline: Looking through other eyes
      Given <situation>
      When I try to spot
      Then <outcome>

      Examples:
        | situation                                    | outcome                          |
        | the attacker has Gaze of Two Minds           | "invocation.gaze" applies        |
        | the attacker does not have Gaze of Two Minds | "invocation.gaze" does not apply |

  @entry:eldritch-mind
  Rule: A steady mind

    @clause:invocation.mind @for:concentration
    Scenario: Eldritch Mind gives Advantage on keeping Concentration
      Given the target has Eldritch Mind
      Then Advantage

    Scenario Outline: A warlock is hurt
      Given the damage rolled is 10
      And <situation>
      When I check concentration
      Then <outcome>

      Examples:
        | situation                              | outcome                |
        | the target has Eldritch Mind           | the roll has Advantage |
        | the target does not have Eldritch Mind | the roll is normal     |

  @entry:gift-of-the-depths
  Rule: At home in the water

    @clause:invocation.depths @for:attack,speed,move,breath
    Scenario: Gift of the Depths gives a Swim Speed and water breathing
      Given the attacker has Gift of the Depths
      Then the attacker has a swimming speed
      And the verdict says: it breathes under water, and swims at its Speed

    Scenario Outline: A warlock swims
      Given the character is swimming
      And <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                                     | outcome                                     |
        | the attacker has Gift of the Depths           | the cost of each foot is 1                  |
        | the attacker has Gift of the Depths           | the verdict includes "breathes under water" |
        | the attacker does not have Gift of the Depths | the cost of each foot is 2                  |

  @entry:gift-of-the-protectors
  Rule: A name in the book

    @clause:invocation.protectors @group:left-standing @for:damage,concentration
    Scenario: Gift of the Protectors leaves it at 1 Hit Point
      Given the target has Gift of the Protectors
      And the hit points are at least 1
      And the hit points after the blow are 0
      And the hit point maximum is not given or the damage that gets through minus the hit points is less than the hit point maximum
      Then the hit points left are 1
      And "zero.unconscious", "death.monster" and "concentration.felled" are set aside
      And the verdict says: the gift works once per Long Rest among all who signed, and not if the damage kills outright

    Scenario Outline: A blow that would drop a signer
      Given the target has Gift of the Protectors
      And a player character
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                | outcome                                   |
        | 1 hit points and the damage rolled is 10                                 | the hit points left are 1                 |
        | 6 hit points and the damage rolled is 10                                 | the hit points left are 1                 |
        | 6 hit points and the hit point maximum is 12 and the damage rolled is 17 | the hit points left are 1                 |
        | 6 hit points and the hit point maximum is 12 and the damage rolled is 17 | it is not left unconscious                |
        | 6 hit points and the hit point maximum is 12 and the damage rolled is 17 | the verdict includes "once per Long Rest" |
        | 6 hit points and the hit point maximum is 12 and the damage rolled is 18 | the hit points left are 0                 |
        | 0 hit points and the damage rolled is 10                                 | "invocation.protectors" does not apply    |
        | 11 hit points and the damage rolled is 10                                | "invocation.protectors" does not apply    |
        | fire damage and the damage rolled is 10                                  | "invocation.protectors" does not apply    |

  @entry:careful-spell
  Rule: A careful spell's damage
    Source: Classes > Sorcerer

    @clause:metamagic.careful-damage @replaces @for:damage
    Scenario: Careful Spell leaves no damage where a save would halve it
      Given the attacker has Careful Spell or the target has Careful Spell
      And the spell's casting time is not known or a save against the spell means half damage
      Then the damage is at most 0
      And note: That is for a chosen creature, and a spell whose save halves the damage.

    Scenario Outline: Caught in a careful spell
      Given the damage rolled is 20
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                              | outcome          |
        | the attacker has Careful Spell                                         | the damage is 0  |
        | the target has Careful Spell                                           | the damage is 0  |
        | the attacker has Careful Spell and the spell that is cast is Fireball  | the damage is 0  |
        | the attacker has Careful Spell and the spell that is cast is Fire Bolt | the damage is 20 |
        | fire damage                                                            | the damage is 20 |

  @entry:heightened-spell
  Rule: A heightened spell's save
    Source: Classes > Sorcerer

    @clause:metamagic.heightened @replaces @for:save
    Scenario: Heightened Spell gives one target Disadvantage on its saves against the spell
      Given the attacker has Heightened Spell or the target has Heightened Spell
      Then Disadvantage

    Scenario Outline: Saving against a heightened spell
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then the roll has Disadvantage

      Examples:
        | situation                         |
        | the attacker has Heightened Spell |
        | the target has Heightened Spell   |

  @entry:careful-spell,empowered-spell,extended-spell,heightened-spell,quickened-spell
  Rule: What Metamagic costs and does
    Source: Classes > Sorcerer

    @clause:metamagic.cast @replaces @for:cast
    Scenario Outline: <option> Spell changes the casting
      Given the attacker has <option> Spell
      Then the verdict says: for <cost>, <effect>

      Examples:
        | option     | cost             | effect                                                                                                                   |
        | Careful    | 1 Sorcery Point  | as many creatures as the Charisma modifier, and at least one, pass their saves and take no damage in place of half       |
        | Empowered  | 1 Sorcery Point  | as many damage dice as the Charisma modifier, and at least one, can be rerolled                                          |
        | Extended   | 1 Sorcery Point  | a duration of 1 minute or more is doubled, up to 24 hours, and saves to concentrate on it have Advantage                 |
        | Heightened | 2 Sorcery Points | one target has Disadvantage on its saves against the spell                                                               |
        | Quickened  | 2 Sorcery Points | a spell that takes an action takes a Bonus Action instead, and no other spell of level 1 or higher can be cast that turn |

    Scenario Outline: Casting with Metamagic
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                         | outcome                                 |
        | the attacker has Careful Spell    | the verdict includes "pass their saves" |
        | the attacker has Empowered Spell  | the verdict includes "rerolled"         |
        | the attacker has Extended Spell   | the verdict includes "24 hours"         |
        | the attacker has Heightened Spell | the verdict includes "Disadvantage"     |
        | the attacker has Quickened Spell  | the verdict includes "Bonus Action"     |
        | bright light                      | "metamagic.cast" does not apply         |

  @entry:extended-spell
  Rule: Concentrating on an extended spell
    Source: Classes > Sorcerer

    @clause:metamagic.extended @for:concentration
    Scenario: Extended Spell gives Advantage on keeping Concentration
      Given the target has Extended Spell
      Then Advantage

    Scenario Outline: A sorcerer is hurt
      Given the damage rolled is 10
      And <situation>
      When I check concentration
      Then <outcome>

      Examples:
        | situation                               | outcome                |
        | the target has Extended Spell           | the roll has Advantage |
        | the target does not have Extended Spell | the roll is normal     |

  @entry:seeking-spell
  Rule: A spell that seeks
    Source: Classes > Sorcerer

    @clause:metamagic.seeking @for:attack,cast
    Scenario: Seeking Spell rerolls a miss
      Given the attacker has Seeking Spell
      Then the verdict says: if a spell's attack misses, 1 Sorcery Point rerolls the d20, and the new roll stands

    Scenario Outline: A seeking attack
      Given a spell attack
      And the target is 30 feet away
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                | outcome                            |
        | the attacker has Seeking Spell           | "metamagic.seeking" applies        |
        | the attacker does not have Seeking Spell | "metamagic.seeking" does not apply |

  @entry:transmuted-spell
  Rule: A spell of another element
    Source: Classes > Sorcerer

    @clause:metamagic.transmuted @for:cast,damage,damage-roll
    Scenario: Transmuted Spell changes the damage type
      Given the attacker has Transmuted Spell
      Then the verdict says: for 1 Sorcery Point, acid, cold, fire, lightning, poison or thunder damage becomes another of those
      And note: Give the new type, or the spell's own is used.

    Scenario Outline: A transmuted casting
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                   | outcome                               |
        | the attacker has Transmuted Spell           | "metamagic.transmuted" applies        |
        | the attacker does not have Transmuted Spell | "metamagic.transmuted" does not apply |

  @entry:subtle-spell
  Rule: A subtle spell with both hands full
    Source: Classes > Sorcerer

    @clause:metamagic.subtle-hand @replaces @for:cast
    Scenario: Subtle Spell needs no materials, unless they have a price or are consumed
      Given the attacker has Subtle Spell
      And the material is free and not consumed
      Then "cast.hand" is set aside
      And the verdict says: it needs no material components either

    Scenario Outline: Casting with no free hand
      Given the attacker has no free hand
      And the spell has a material component
      And <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                 | outcome                                       |
        | the attacker has Subtle Spell and the material is free and not consumed   | it is allowed                                 |
        | the attacker has Subtle Spell and the material is free and not consumed   | the verdict includes "no material components" |
        | the attacker has Subtle Spell and the material has a price or is consumed | it is not allowed                             |
        | bright light                                                              | it is not allowed                             |

  @entry:twinned-spell
  Rule: A spell with a second target
    Source: Classes > Sorcerer

    @clause:metamagic.twinned @replaces @for:cast
    Scenario: Twinned Spell raises the spell's level by 1
      Given the attacker has Twinned Spell
      Then the verdict says: for 1 Sorcery Point, a spell counts as one level higher, but only if a higher slot would give it another target creature

    @clause:metamagic.twinned-target @for:cast
    Scenario: Twinned Spell adds one target
      Given the attacker has Twinned Spell
      And the spell grows by 1 target
      Then the number of darts or targets +1

    Scenario Outline: Twinning a spell
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                  | outcome                             |
        | the attacker has Twinned Spell and the spell that is cast is Charm Person  | the number of darts or targets is 2 |
        | the attacker has Twinned Spell and the spell that is cast is Magic Missile | the number of darts or targets is 3 |
        | the attacker has Twinned Spell                                             | "metamagic.twinned" applies         |
        | the spell that is cast is Charm Person                                     | the number of darts or targets is 1 |
        | the spell that is cast is Charm Person                                     | "metamagic.twinned" does not apply  |

  @entry:quickened-spell
  Rule: Other spells beside a quickened one
    Source: Classes > Sorcerer

    @clause:metamagic.quickened-limit @replaces @for:turn
    Scenario: Beside a quickened cantrip, no spell of level 1 or higher can be cast
      Given the attacker has Quickened Spell
      And the turn includes a bonus action cantrip
      And the turn includes an action spell
      Then it is not allowed: no other spell of level 1 or higher can be cast on the turn of a quickened spell

    Scenario Outline: A second spell
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                             | outcome           |
        | the attacker has Quickened Spell and the turn includes a bonus action cantrip and the turn includes an action spell   | it is not allowed |
        | the attacker has Quickened Spell and the turn includes a bonus action cantrip and the turn includes an action cantrip | it is allowed     |
        | the attacker has Quickened Spell and action spells are 2                                                              | it is not allowed |
        | the attacker has Quickened Spell and action spells are 1                                                              | it is allowed     |
        | the turn includes a bonus action cantrip and the turn includes an action spell                                        | it is allowed     |

    @clause:metamagic.quickened-reaction @for:turn
    Scenario: A quickened spell rules out a Reaction spell on the same turn
      Given the attacker has Quickened Spell
      And the turn includes a reaction spell
      And the timing is not given
      Then it is not allowed: no other spell of level 1 or higher can be cast on the turn of a quickened spell

    Scenario Outline: A Reaction spell as well
      Given the turn includes an action cantrip
      And the turn includes a reaction spell
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                          | outcome           |
        | the attacker has Quickened Spell                                                   | it is not allowed |
        | the attacker does not have Quickened Spell                                         | it is allowed     |
        | the attacker has Quickened Spell and the reaction comes on another creature's turn | it is allowed     |
