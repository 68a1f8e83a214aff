Feature: What invocations and Metamagic change
  Source: Classes > Warlock

  A Metamagic option that is named is taken to be used on the spell in question.

  @entry:ascendant-step,armor-of-shadows,fiendish-vigor,otherworldly-leap
  Rule: Invocations that cast a spell at will

    @clause:invocation.on-self @for:cast
    Scenario Outline: <invocation> casts <spell> at will
      Given the attacker has <invocation>
      And the spell's casting time is not known or the spell that is cast is <spell>
      Then the verdict says: <invocation> casts <spell> on the warlock itself, with no slot and no material components

      Examples:
        | invocation        | spell      |
        | Armor of Shadows  | Mage Armor |
        | Ascendant Step    | Levitate   |
        | Fiendish Vigor    | False Life |
        | Otherworldly Leap | Jump       |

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

  @entry:mask-of-many-faces,master-of-myriad-forms,visions-of-distant-realms,whispers-of-the-grave
  Rule: Other invocations that spend no slot

    @clause:invocation.at-will @for:cast
    Scenario Outline: <invocation> casts <spell> with no slot
      Given the attacker has <invocation>
      And the spell's casting time is not known or the spell that is cast is <spell>
      Then the verdict says: <invocation> casts <spell> with no slot

      Examples:
        | invocation                | spell           |
        | Mask of Many Faces        | Disguise Self   |
        | Master of Myriad Forms    | Alter Self      |
        | Visions of Distant Realms | Arcane Eye      |
        | Whispers of the Grave     | Speak with Dead |

    Scenario Outline: A spell with no slot
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                            | outcome                             |
        | the attacker has Mask of Many Faces                                                  | "invocation.at-will" applies        |
        | the attacker has Master of Myriad Forms                                              | "invocation.at-will" applies        |
        | the attacker has Visions of Distant Realms                                           | "invocation.at-will" applies        |
        | the attacker has Whispers of the Grave                                               | "invocation.at-will" applies        |
        | the attacker has Mask of Many Faces and the spell that is cast is Disguise Self      | "invocation.at-will" applies        |
        | the attacker has Master of Myriad Forms and the spell that is cast is Alter Self     | "invocation.at-will" applies        |
        | the attacker has Visions of Distant Realms and the spell that is cast is Arcane Eye  | "invocation.at-will" applies        |
        | the attacker has Whispers of the Grave and the spell that is cast is Speak with Dead | "invocation.at-will" applies        |
        | the attacker has Mask of Many Faces and the spell that is cast is Bless              | "invocation.at-will" does not apply |
        | the attacker has Master of Myriad Forms and the spell that is cast is Bless          | "invocation.at-will" does not apply |
        | the attacker has Visions of Distant Realms and the spell that is cast is Bless       | "invocation.at-will" does not apply |
        | the attacker has Whispers of the Grave and the spell that is cast is Bless           | "invocation.at-will" does not apply |
        | bright light                                                                         | "invocation.at-will" does not apply |

  @entry:misty-visions
  Rule: An illusion at will

    @clause:invocation.misty @for:cast
    Scenario: Misty Visions casts Silent Image at will
      Given the attacker has Misty Visions
      And the spell's casting time is not known or the spell that is cast is Silent Image
      Then the verdict says: Misty Visions casts Silent Image with no slot and no material components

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

  @entry:beast-speech,eldritch-sight,chains-of-carceri,bewitching-whispers,dreadful-word,minions-of-chaos,mire-the-mind,sculptor-of-flesh,sign-of-ill-omen,thief-of-five-fates
  Rule: Invocations with a spell and its terms

    @clause:invocation.terms @for:cast
    Scenario Outline: <invocation> casts <spell>
      Given the attacker has <invocation>
      And the spell's casting time is not known or the spell that is cast is <spell>
      Then the verdict says: <invocation> casts <spell> <terms>

      Examples:
        | invocation          | spell              | terms                                                                                              |
        | Beast Speech        | Speak with Animals | with no slot                                                                                       |
        | Eldritch Sight      | Detect Magic       | with no slot                                                                                       |
        | Chains of Carceri   | Hold Monster       | with no slot or materials, on a celestial, fiend or elemental, and on each only once per long rest |
        | Bewitching Whispers | Compulsion         | once per long rest, and spends a warlock slot                                                      |
        | Dreadful Word       | Confusion          | once per long rest, and spends a warlock slot                                                      |
        | Minions of Chaos    | Conjure Elemental  | once per long rest, and spends a warlock slot                                                      |
        | Mire the Mind       | Slow               | once per long rest, and spends a warlock slot                                                      |
        | Sculptor of Flesh   | Polymorph          | once per long rest, and spends a warlock slot                                                      |
        | Sign of Ill Omen    | Bestow Curse       | once per long rest, and spends a warlock slot                                                      |
        | Thief of Five Fates | Bane               | once per long rest, and spends a warlock slot                                                      |

    Scenario Outline: A spell from an invocation
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                         | outcome                           |
        | the attacker has Beast Speech                                                     | "invocation.terms" applies        |
        | the attacker has Eldritch Sight                                                   | "invocation.terms" applies        |
        | the attacker has Chains of Carceri                                                | "invocation.terms" applies        |
        | the attacker has Bewitching Whispers                                              | "invocation.terms" applies        |
        | the attacker has Dreadful Word                                                    | "invocation.terms" applies        |
        | the attacker has Minions of Chaos                                                 | "invocation.terms" applies        |
        | the attacker has Mire the Mind                                                    | "invocation.terms" applies        |
        | the attacker has Sculptor of Flesh                                                | "invocation.terms" applies        |
        | the attacker has Sign of Ill Omen                                                 | "invocation.terms" applies        |
        | the attacker has Thief of Five Fates                                              | "invocation.terms" applies        |
        | the attacker has Beast Speech and the spell that is cast is Speak with Animals    | "invocation.terms" applies        |
        | the attacker has Eldritch Sight and the spell that is cast is Detect Magic        | "invocation.terms" applies        |
        | the attacker has Chains of Carceri and the spell that is cast is Hold Monster     | "invocation.terms" applies        |
        | the attacker has Bewitching Whispers and the spell that is cast is Compulsion     | "invocation.terms" applies        |
        | the attacker has Dreadful Word and the spell that is cast is Confusion            | "invocation.terms" applies        |
        | the attacker has Minions of Chaos and the spell that is cast is Conjure Elemental | "invocation.terms" applies        |
        | the attacker has Mire the Mind and the spell that is cast is Slow                 | "invocation.terms" applies        |
        | the attacker has Sculptor of Flesh and the spell that is cast is Polymorph        | "invocation.terms" applies        |
        | the attacker has Sign of Ill Omen and the spell that is cast is Bestow Curse      | "invocation.terms" applies        |
        | the attacker has Thief of Five Fates and the spell that is cast is Bane           | "invocation.terms" applies        |
        | the attacker has Beast Speech and the spell that is cast is Bless                 | "invocation.terms" does not apply |
        | the attacker has Eldritch Sight and the spell that is cast is Bless               | "invocation.terms" does not apply |
        | the attacker has Chains of Carceri and the spell that is cast is Bless            | "invocation.terms" does not apply |
        | the attacker has Bewitching Whispers and the spell that is cast is Bless          | "invocation.terms" does not apply |
        | the attacker has Dreadful Word and the spell that is cast is Bless                | "invocation.terms" does not apply |
        | the attacker has Minions of Chaos and the spell that is cast is Bless             | "invocation.terms" does not apply |
        | the attacker has Mire the Mind and the spell that is cast is Bless                | "invocation.terms" does not apply |
        | the attacker has Sculptor of Flesh and the spell that is cast is Bless            | "invocation.terms" does not apply |
        | the attacker has Sign of Ill Omen and the spell that is cast is Bless             | "invocation.terms" does not apply |
        | the attacker has Thief of Five Fates and the spell that is cast is Bless          | "invocation.terms" does not apply |
        | bright light                                                                      | "invocation.terms" does not apply |

  @entry:book-of-ancient-secrets
  Rule: Rituals from the book

    @clause:invocation.secrets @for:cast
    Scenario: The Book of Ancient Secrets allows rituals
      Given the attacker has Book of Ancient Secrets
      Then the verdict says: with the book in hand it can cast the spells in it, but only as rituals. It can also cast as a ritual any warlock spell that it knows with that tag

    Scenario Outline: A warlock's ritual
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                          | outcome                             |
        | the attacker has Book of Ancient Secrets           | "invocation.secrets" applies        |
        | the attacker does not have Book of Ancient Secrets | "invocation.secrets" does not apply |

  @entry:agonizing-blast
  Rule: Charisma on a blast

    @clause:invocation.agonizing @group:item-extras @for:damage,damage-roll
    Scenario: Agonizing Blast adds the Charisma modifier to each hit of Eldritch Blast
      Given the attacker has Agonizing Blast
      And the spell's casting time is not known or the spell that is cast is Eldritch Blast
      And no weapon is named
      And the ability modifier is given
      Then the extra damage of the same type goes up by the ability modifier
      And "damage-roll.modifier" is set aside

    @clause:invocation.agonizing-how @for:damage,damage-roll
    Scenario: Agonizing Blast adds Charisma only to Eldritch Blast
      Given the attacker has Agonizing Blast
      And "invocation.agonizing" does not apply
      Then the verdict says: each hit of Eldritch Blast adds the warlock's Charisma modifier

    Scenario Outline: An agonizing hit
      Given the damage rolled is 1d10
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                   | outcome                                   |
        | the attacker has Agonizing Blast and the ability modifier is 4                                              | the damage to roll is 1d10 + 4            |
        | the attacker has Agonizing Blast and the ability modifier is 4                                              | "invocation.agonizing-how" does not apply |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the spell that is cast is Eldritch Blast | "invocation.agonizing" applies            |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the spell that is cast is Fire Bolt      | "invocation.agonizing" does not apply     |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the weapon is a mace                     | "invocation.agonizing" does not apply     |
        | the attacker has Agonizing Blast                                                                            | "invocation.agonizing-how" applies        |
        | the ability modifier is 4                                                                                   | the damage to roll is 1d10                |
        | the ability modifier is 4                                                                                   | "invocation.agonizing-how" does not apply |

    Scenario: Charisma is not added a second time
      Given the attacker has Agonizing Blast and the ability modifier is 4
      When I roll damage
      Then "damage-roll.modifier" is set aside by "invocation.agonizing"

  @entry:eldritch-spear
  Rule: A far-reaching blast

    @clause:invocation.spear @for:attack,cast
    Scenario: Eldritch Spear gives Eldritch Blast a range of 300 feet
      Given the attacker has Eldritch Spear
      And the spell's casting time is not known or the spell that is cast is Eldritch Blast
      Then the spell's range +180
      And the verdict says: Eldritch Blast reaches 300 feet

    Scenario Outline: A long blast
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                    | outcome                                 |
        | the attacker has Eldritch Spear                                              | "invocation.spear" applies              |
        | the attacker has Eldritch Spear                                              | the verdict includes "reaches 300 feet" |
        | the attacker has Eldritch Spear and the spell that is cast is Eldritch Blast | the spell's range is 300 feet           |
        | the attacker has Eldritch Spear and the spell that is cast is Fire Bolt      | "invocation.spear" does not apply       |
        | the spell that is cast is Eldritch Blast                                     | "invocation.spear" does not apply       |

  @entry:eldritch-spear
  Rule: The range with Eldritch Spear

    @clause:invocation.spear-range @for:attack,cast
    Scenario: The spell's range is worked out for a warlock with Eldritch Spear
      Given the attacker has Eldritch Spear
      And the spell's range is given
      Then note: It is {the spell's range} feet.

    Scenario Outline: A range worth saying
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                    | outcome                                 |
        | the attacker has Eldritch Spear and the spell that is cast is Eldritch Blast | "invocation.spear-range" applies        |
        | the attacker has Eldritch Spear                                              | "invocation.spear-range" does not apply |
        | the spell that is cast is Eldritch Blast                                     | "invocation.spear-range" does not apply |

  @entry:repelling-blast
  Rule: A blast that pushes

    @clause:invocation.repelling @for:attack,move
    Scenario: Repelling Blast pushes on a hit
      Given the attacker has Repelling Blast
      And the spell's casting time is not known or the spell that is cast is Eldritch Blast
      Then the verdict says: each hit of Eldritch Blast can push a creature up to 10 feet straight away, with no save

    Scenario Outline: A pushing blast
      Given the target is 30 feet away
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                     | outcome                               |
        | the attacker has Repelling Blast                                              | "invocation.repelling" applies        |
        | the attacker has Repelling Blast and the spell that is cast is Eldritch Blast | "invocation.repelling" applies        |
        | the attacker has Repelling Blast and the spell that is cast is Fire Bolt      | "invocation.repelling" does not apply |
        | the spell that is cast is Eldritch Blast                                      | "invocation.repelling" does not apply |

  @entry:lifedrinker
  Rule: A pact weapon that drains

    @clause:invocation.lifedrinker @group:item-weapons @for:damage,damage-roll
    Scenario: Lifedrinker adds necrotic damage to the pact weapon's hits
      Given the attacker has Lifedrinker
      Then the verdict says: with the pact weapon, add necrotic damage equal to the Charisma modifier, and at least 1

    Scenario Outline: A draining hit
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                              | outcome                                 |
        | the attacker has Lifedrinker           | "invocation.lifedrinker" applies        |
        | the attacker does not have Lifedrinker | "invocation.lifedrinker" does not apply |

  @entry:thirsting-blade
  Rule: Two attacks with a pact weapon

    @clause:invocation.thirsting @for:turn
    Scenario: Thirsting Blade gives Extra Attack with the pact weapon
      Given the attacker has Thirsting Blade
      Then the attacker has Extra Attack
      And note: The attacks must be made with the pact weapon.

    Scenario Outline: Two swings
      Given attacks are 2
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                  | outcome           |
        | the attacker has Thirsting Blade           | it is allowed     |
        | the attacker does not have Thirsting Blade | it is not allowed |

  @entry:one-with-shadows
  Rule: Vanishing in shadow

    @clause:invocation.shadows @for:attack,hide,spot
    Scenario Outline: One with Shadows has made the <who> invisible
      Given the <who> has One with Shadows
      Then the <who> is invisible
      And note: It takes an action in dim light or darkness, and ends on moving, acting or reacting.

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Out of the shadows
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                         | outcome                   |
        | the attacker has One with Shadows | the roll has Advantage    |
        | the target has One with Shadows   | the roll has Disadvantage |

  @entry:witch-sight
  Rule: Seeing true forms

    @clause:invocation.witch-sight @for:spot
    Scenario: Witch Sight shows true forms
      Given the attacker has Witch Sight
      Then the verdict says: within 30 feet and in line of sight, it sees the true form of a shapechanger, or of a creature concealed by illusion or transmutation magic

    Scenario Outline: A witch's look
      Given <situation>
      When I try to spot
      Then <outcome>

      Examples:
        | situation                              | outcome                                 |
        | the attacker has Witch Sight           | "invocation.witch-sight" applies        |
        | the attacker does not have Witch Sight | "invocation.witch-sight" does not apply |

  @entry:gaze-of-two-minds
  Rule: Borrowed senses

    @clause:invocation.gaze @for:spot
    Scenario: Gaze of Two Minds borrows another's senses
      Given the attacker has Gaze of Two Minds
      Then the verdict says: it uses the other creature's senses, special ones too, and is blinded and deafened where its own body is

    Scenario Outline: Looking through other eyes
      Given <situation>
      When I try to spot
      Then <outcome>

      Examples:
        | situation                                    | outcome                          |
        | the attacker has Gaze of Two Minds           | "invocation.gaze" applies        |
        | the attacker does not have Gaze of Two Minds | "invocation.gaze" does not apply |

  @entry:careful-spell
  Rule: A careful spell's save
    Source: Classes > Sorcerer

    @clause:metamagic.careful @for:save
    Scenario: Careful Spell lets a chosen creature pass its save
      Given the attacker has Careful Spell or the target has Careful Spell
      And it does not fail automatically
      Then the roll succeeds
      And "test.failure" is set aside
      And the verdict says: a creature chosen for Careful Spell needs no roll

    @clause:metamagic.careful-clash @for:save
    Scenario: Careful Spell meets an automatic failure
      Given the attacker has Careful Spell or the target has Careful Spell
      And it fails automatically
      Then the verdict says: Careful Spell would make it an automatic success, and the rules do not say which wins

    Scenario Outline: Spared by the sorcerer
      Given a Dexterity save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                       | outcome                                  |
        | the attacker has Careful Spell and the roll is 3 and a DC of 15 | the roll succeeds                        |
        | the attacker has Careful Spell and the roll is 3 and a DC of 15 | the verdict includes "needs no roll"     |
        | the target has Careful Spell and the roll is 3 and a DC of 15   | the roll succeeds                        |
        | the attacker has Careful Spell and the target is paralyzed      | "metamagic.careful-clash" applies        |
        | the target has Careful Spell and the target is paralyzed        | "metamagic.careful-clash" applies        |
        | the attacker has Careful Spell and the target is paralyzed      | "metamagic.careful" does not apply       |
        | the attacker has Careful Spell                                  | "metamagic.careful-clash" does not apply |
        | the target is paralyzed                                         | "metamagic.careful-clash" does not apply |
        | the roll is 3 and a DC of 15                                    | the roll fails                           |

  @entry:careful-spell
  Rule: A careful spell's damage
    Source: Classes > Sorcerer

    @clause:metamagic.careful-damage @for:damage
    Scenario: Careful Spell passes the save for half damage
      Given the attacker has Careful Spell or the target has Careful Spell
      And the spell's casting time is not known or a save against the spell means half damage
      Then the creature saves for half damage
      And note: That is for a chosen creature, and a spell whose save halves the damage.

    Scenario Outline: Caught in a careful spell
      Given the damage rolled is 20
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                              | outcome          |
        | the attacker has Careful Spell                                         | the damage is 10 |
        | the target has Careful Spell                                           | the damage is 10 |
        | the attacker has Careful Spell and the spell that is cast is Fireball  | the damage is 10 |
        | the attacker has Careful Spell and the spell that is cast is Fire Bolt | the damage is 20 |
        | fire damage                                                            | the damage is 20 |

    Scenario: No care helps against an attack roll
      Given the attacker has Careful Spell and the damage rolled is 20
      And the spell that is cast is Fire Bolt
      When I work out the damage
      Then "metamagic.careful-damage" does not apply

  @entry:heightened-spell
  Rule: A heightened spell's save
    Source: Classes > Sorcerer

    @clause:metamagic.heightened @for:save
    Scenario: Heightened Spell gives one target Disadvantage on its first save
      Given the attacker has Heightened Spell or the target has Heightened Spell
      Then Disadvantage
      And the verdict says: Heightened Spell hinders only its first save against the spell

    Scenario Outline: Saving against a heightened spell
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then the roll has Disadvantage
      And the verdict includes "only its first save"

      Examples:
        | situation                         |
        | the attacker has Heightened Spell |
        | the target has Heightened Spell   |

  @entry:careful-spell,empowered-spell,extended-spell,heightened-spell,quickened-spell
  Rule: What Metamagic costs and does
    Source: Classes > Sorcerer

    @clause:metamagic.cast @for:cast
    Scenario Outline: <option> Spell changes the casting
      Given the attacker has <option> Spell
      Then the verdict says: for <cost>, <effect>

      Examples:
        | option     | cost             | effect                                                                          |
        | Careful    | 1 sorcery point  | as many creatures as the Charisma modifier, and at least one, pass their saves  |
        | Empowered  | 1 sorcery point  | as many damage dice as the Charisma modifier, and at least one, can be rerolled |
        | Extended   | 1 sorcery point  | a duration of 1 minute or more is doubled, up to 24 hours                       |
        | Heightened | 3 sorcery points | one target has Disadvantage on its first save against the spell                 |
        | Quickened  | 2 sorcery points | a spell that takes one action takes a bonus action instead                      |

    Scenario Outline: Casting with Metamagic
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                         | outcome                                 |
        | the attacker has Careful Spell    | the verdict includes "pass their saves" |
        | the attacker has Empowered Spell  | the verdict includes "rerolled"         |
        | the attacker has Extended Spell   | the verdict includes "24 hours"         |
        | the attacker has Heightened Spell | the verdict includes "3 sorcery points" |
        | the attacker has Quickened Spell  | the verdict includes "2 sorcery points" |
        | bright light                      | "metamagic.cast" does not apply         |

  @entry:empowered-spell
  Rule: Rerolling a spell's damage
    Source: Classes > Sorcerer

    @clause:metamagic.empowered @for:damage-roll
    Scenario: Empowered Spell rerolls damage dice
      Given the attacker has Empowered Spell
      Then the verdict says: for 1 sorcery point, reroll up to as many of the spell's dice as the Charisma modifier, and at least one. The new rolls stand

    Scenario Outline: An empowered roll
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                  | outcome                              |
        | the attacker has Empowered Spell           | "metamagic.empowered" applies        |
        | the attacker does not have Empowered Spell | "metamagic.empowered" does not apply |

  @entry:distant-spell
  Rule: A spell that reaches farther
    Source: Classes > Sorcerer

    @clause:metamagic.distant @for:cast,attack
    Scenario: Distant Spell doubles a spell's range
      Given the attacker has Distant Spell
      And "casting.distant" does not apply
      Then the verdict says: for 1 sorcery point, a range of 5 feet or more is doubled, and a touch spell reaches 30 feet

    Scenario Outline: A distant casting
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                | outcome                            |
        | the attacker has Distant Spell           | "metamagic.distant" applies        |
        | the attacker does not have Distant Spell | "metamagic.distant" does not apply |

  @entry:subtle-spell
  Rule: A spell with no words or gestures
    Source: Classes > Sorcerer

    @clause:metamagic.subtle @for:cast
    Scenario: Subtle Spell needs no words or gestures
      Given the attacker has Subtle Spell
      Then "cast.verbal" is set aside
      And the verdict says: for 1 sorcery point, the spell needs no verbal or somatic components

    Scenario Outline: Casting while gagged
      Given the character is gagged or silenced
      And the spell has a verbal component
      And <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                               | outcome                                |
        | the attacker has Subtle Spell           | it is allowed                          |
        | the attacker has Subtle Spell           | the verdict includes "1 sorcery point" |
        | the attacker does not have Subtle Spell | it is not allowed                      |

  @entry:subtle-spell
  Rule: A subtle spell with both hands full
    Source: Classes > Sorcerer

    @clause:metamagic.subtle-hand @for:cast
    Scenario: Subtle Spell needs a hand only for materials
      Given the attacker has Subtle Spell
      And the spell has no material component
      Then "cast.hand" is set aside

    Scenario Outline: Casting with no free hand
      Given the attacker has no free hand
      And the spell has a somatic component
      And <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                             | outcome           |
        | the attacker has Subtle Spell and the spell has no material component | it is allowed     |
        | the attacker has Subtle Spell and the spell has a material component  | it is not allowed |
        | the spell has no material component                                   | it is not allowed |

  @entry:twinned-spell
  Rule: A spell with a second target
    Source: Classes > Sorcerer

    @clause:metamagic.twinned @for:cast
    Scenario: Twinned Spell adds a second target
      Given the attacker has Twinned Spell
      And it is allowed
      Then the verdict says: a spell that can target only one creature at this level gets a second, for sorcery points equal to its level, or 1 for a cantrip

    @clause:metamagic.twinned-not @for:cast
    Scenario: Some spells cannot be twinned
      Given the attacker has Twinned Spell
      And the spell's range is self or the spell that is cast is Magic Missile or the spell that is cast is Scorching Ray
      Then it is not allowed: a spell cannot be twinned if its range is self, or if it can target more than one creature

    Scenario Outline: Twinning a spell
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                                  | outcome                                |
        | the attacker has Twinned Spell and the spell that is cast is Ray of Frost  | "metamagic.twinned" applies            |
        | the attacker has Twinned Spell and the spell that is cast is Magic Missile | "metamagic.twinned" does not apply     |
        | the attacker has Twinned Spell and the spell that is cast is Ray of Frost  | "metamagic.twinned-not" does not apply |
        | the attacker has Twinned Spell and the spell that is cast is Magic Missile | "metamagic.twinned-not" applies        |
        | the attacker has Twinned Spell and the spell that is cast is Scorching Ray | "metamagic.twinned-not" applies        |
        | the attacker has Twinned Spell and the spell that is cast is Blur          | "metamagic.twinned-not" applies        |
        | the spell that is cast is Blur                                             | "metamagic.twinned-not" does not apply |
        | the spell that is cast is Blur                                             | "metamagic.twinned" does not apply     |

  @entry:quickened-spell
  Rule: A quickened spell in a turn
    Source: Classes > Sorcerer

    If the turn lists a bonus action spell or cantrip, we take that to be the quickened one.

    @clause:metamagic.quickened @group:turn.actions @for:turn
    Scenario: Quickened Spell takes one spell off the action
      Given the attacker has Quickened Spell
      And the turn includes an action spell or an action cantrip
      And the turn includes no bonus action spell
      And the turn includes no bonus action cantrip
      Then the turn has 1 action
      And the quickened spells are 1

    @clause:metamagic.quickened-cost @for:turn
    Scenario: A quickened spell takes the bonus action
      Given "metamagic.quickened" applies
      Then each quickened spell costs a bonus action

    Scenario Outline: Quickening
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                                     | outcome                                   |
        | the attacker has Quickened Spell and the turn includes an action spell and the turn includes dodge                            | it is allowed                             |
        | the attacker has Quickened Spell and the turn includes an action cantrip and the turn includes dodge                          | it is allowed                             |
        | the attacker has Quickened Spell and the turn includes an action spell and the turn includes an action cantrip                | it is allowed                             |
        | the attacker has Quickened Spell and the turn includes an action spell and the turn includes other bonus action               | it is not allowed                         |
        | the attacker has Quickened Spell and the turn includes an action spell and the turn includes dodge and the turn includes dash | it is not allowed                         |
        | the attacker has Quickened Spell and the turn includes an action cantrip and the turn includes a bonus action spell           | it is allowed                             |
        | the attacker has Quickened Spell and the turn includes an action cantrip and the turn includes a bonus action cantrip         | it is allowed                             |
        | the attacker has Quickened Spell and the turn includes dodge and the turn includes dash                                       | it is not allowed                         |
        | the turn includes an action spell and the turn includes dodge                                                                 | it is not allowed                         |
        | the turn includes dodge                                                                                                       | "metamagic.quickened-cost" does not apply |

  @entry:quickened-spell
  Rule: Other spells beside a quickened one
    Source: Classes > Sorcerer

    @clause:metamagic.quickened-limit @for:turn
    Scenario: Beside a quickened spell, only a cantrip can be cast
      Given "metamagic.quickened" applies
      And action spells are more than 1 or the turn includes a reaction spell
      And action spells are more than 1 or the timing is not given
      Then it is not allowed: beside a quickened spell, the only other spell can be a cantrip that takes an action

    Scenario Outline: A second spell
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                                                         | outcome                                    |
        | the attacker has Quickened Spell and action spells are 2                                                                                          | "metamagic.quickened-limit" applies        |
        | the attacker has Quickened Spell and action spells are 1                                                                                          | "metamagic.quickened-limit" does not apply |
        | the attacker has Quickened Spell and action spells are 1 and the turn includes a reaction spell                                                   | "metamagic.quickened-limit" applies        |
        | the attacker has Quickened Spell and action spells are 2 and the turn includes a reaction spell and the reaction comes on another creature's turn | "metamagic.quickened-limit" applies        |
        | the attacker has Quickened Spell and action spells are 1 and the turn includes a reaction spell and the reaction comes on another creature's turn | "metamagic.quickened-limit" does not apply |
        | action spells are 2                                                                                                                               | "metamagic.quickened-limit" does not apply |
