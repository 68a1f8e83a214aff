Feature: What potions and worn items change
  Source: Magic Items

  Whoever has a potion is taken to have drunk it. Any other item is taken to be in use, and attuned if it needs that.

  @entry:potion-of-speed,potion-of-heroism
  Rule: Potions that work as a spell

    @clause:item.speed-potion @for:attack,armor-class,turn,speed,stand,move,jump
    Scenario: The Potion of Speed works as Haste
      Given the attacker has Potion of Speed
      Then the attacker is under Haste
      And note: It lasts 1 minute, with no concentration.

    @clause:item.target-speed-potion @for:attack,save
    Scenario: The target's Potion of Speed works as Haste
      Given the target has Potion of Speed
      Then the target is under Haste
      And note: It lasts 1 minute, with no concentration.

    @clause:item.heroism @for:attack
    Scenario: The Potion of Heroism works as Bless
      Given the attacker has Potion of Heroism
      Then the attacker is under Bless
      And note: It lasts 1 hour, with no concentration.

    @clause:item.target-heroism @for:save,death-save,concentration
    Scenario: The Potion of Heroism works as Bless on saves
      Given the target has Potion of Heroism
      Then the target is under Bless
      And note: It lasts 1 hour, with no concentration.

    @clause:item.heroism-hp @for:damage,heal
    Scenario: The Potion of Heroism gives 10 temporary hit points
      Given the target has Potion of Heroism
      And the temporary hit points are not given
      Then the verdict says: the potion gave 10 temporary hit points, and any that are left are not counted here

    Scenario Outline: An attack after a potion
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                          | outcome                                   |
        | the attacker has Potion of Speed   | "item.speed-potion" applies               |
        | the target has Potion of Speed     | "item.target-speed-potion" applies        |
        | the attacker has Potion of Heroism | "item.heroism" applies                    |
        | bright light                       | "item.speed-potion" does not apply        |
        | bright light                       | "item.target-speed-potion" does not apply |
        | bright light                       | "item.heroism" does not apply             |

    Scenario Outline: A save after a potion
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                  | outcome                              |
        | the target has Potion of Heroism           | "item.target-heroism" applies        |
        | the target does not have Potion of Heroism | "item.target-heroism" does not apply |

    Scenario Outline: Damage after a potion
      Given the damage rolled is 6
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                   | outcome                          |
        | the target has Potion of Heroism                            | "item.heroism-hp" applies        |
        | the target has Potion of Heroism and 4 temporary hit points | "item.heroism-hp" does not apply |
        | fire damage                                                 | "item.heroism-hp" does not apply |

  @entry:potion-of-invisibility,ring-of-invisibility,dust-of-disappearance
  Rule: Items that make someone invisible

    @clause:item.invisible
    Scenario Outline: Dust, a potion or a ring has made the <who> invisible
      Given the <who> has Potion of Invisibility, Ring of Invisibility or Dust of Disappearance
      Then the <who> is invisible

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Unseen by an item's magic
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                               | outcome                   |
        | the attacker has Potion of Invisibility | the roll has Advantage    |
        | the attacker has Ring of Invisibility   | the roll has Advantage    |
        | the attacker has Dust of Disappearance  | the roll has Advantage    |
        | the target has Potion of Invisibility   | the roll has Disadvantage |
        | the target has Ring of Invisibility     | the roll has Disadvantage |
        | the target has Dust of Disappearance    | the roll has Disadvantage |

  @entry:potion-of-invisibility,ring-of-invisibility,dust-of-disappearance
  Rule: An attack ends an item's invisibility

    @clause:item.invisible-ends @for:attack
    Scenario: Attacking ends that invisibility
      Given the attacker has Potion of Invisibility, Ring of Invisibility or Dust of Disappearance
      Then the verdict says: this attack ends the attacker's invisibility

    Scenario Outline: Striking from nowhere
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                               | outcome                              |
        | the attacker has Potion of Invisibility | "item.invisible-ends" applies        |
        | the attacker has Ring of Invisibility   | "item.invisible-ends" applies        |
        | the attacker has Dust of Disappearance  | "item.invisible-ends" applies        |
        | the attacker is invisible               | "item.invisible-ends" does not apply |

  @entry:potion-of-healing,potion-of-greater-healing,potion-of-superior-healing,potion-of-supreme-healing
  Rule: What a healing potion restores

    @clause:item.healing @for:heal
    Scenario Outline: A <potion> restores <dice>
      Given the target has <potion> or the attacker has <potion>
      Then the verdict says: the potion restores <dice> hit points

      Examples:
        | potion                     | dice      |
        | Potion of Healing          | 2d4 + 2   |
        | Potion of Greater Healing  | 4d4 + 4   |
        | Potion of Superior Healing | 8d4 + 8   |
        | Potion of Supreme Healing  | 10d4 + 20 |

    Scenario Outline: Drinking or giving a potion
      Given <situation>
      When I heal
      Then <outcome>

      Examples:
        | situation                                   | outcome                          |
        | the target has Potion of Healing            | the verdict includes "2d4 + 2"   |
        | the target has Potion of Greater Healing    | the verdict includes "4d4 + 4"   |
        | the target has Potion of Superior Healing   | the verdict includes "8d4 + 8"   |
        | the target has Potion of Supreme Healing    | the verdict includes "10d4 + 20" |
        | the attacker has Potion of Healing          | the verdict includes "2d4 + 2"   |
        | the attacker has Potion of Greater Healing  | the verdict includes "4d4 + 4"   |
        | the attacker has Potion of Superior Healing | the verdict includes "8d4 + 8"   |
        | the attacker has Potion of Supreme Healing  | the verdict includes "10d4 + 20" |
        | 5 points of healing                         | "item.healing" does not apply    |

  @entry:stone-of-good-luck
  Rule: Luck on ability checks

    @clause:item.luck @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: The Stone of Good Luck adds 1 to ability checks
      Given the attacker has Stone of Good Luck
      Then the modifier +1

    Scenario Outline: A lucky check
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                     | outcome           |
        | the attacker has Stone of Good Luck           | the modifier is 1 |
        | the attacker does not have Stone of Good Luck | the modifier is 0 |

  @entry:stone-of-good-luck
  Rule: Luck in first aid

    @clause:item.luck-first-aid @for:stabilize
    Scenario: The Stone of Good Luck adds 1 to a Medicine check
      Given the attacker has Stone of Good Luck
      Then the total +1

    Scenario Outline: Lucky first aid
      Given <situation>
      When I give first aid
      Then <outcome>

      Examples:
        | situation                                             | outcome              |
        | the attacker has Stone of Good Luck and the roll is 9 | it is stabilized     |
        | the attacker has Stone of Good Luck and the roll is 8 | it is not stabilized |
        | the roll is 9                                         | it is not stabilized |

  @entry:boots-of-elvenkind
  Rule: Silent boots

    @clause:item.elven-boots-hide @for:hide
    Scenario: Boots of Elvenkind give Advantage on moving silently
      Given the attacker has Boots of Elvenkind
      And the check relies on moving silently
      Then Advantage

    @clause:item.elven-boots @for:skill
    Scenario: Boots of Elvenkind give Advantage on Stealth that relies on silence
      Given the attacker has Boots of Elvenkind
      And a Stealth check
      And the check relies on moving silently
      Then Advantage

    Scenario Outline: Hiding in the boots
      Given behind total cover
      And <situation>
      When I hide
      Then <outcome>

      Examples:
        | situation                                                                          | outcome                |
        | the attacker has Boots of Elvenkind and the check relies on moving silently        | the roll has Advantage |
        | the attacker has Boots of Elvenkind and the check does not rely on moving silently | the roll is normal     |
        | bright light                                                                       | the roll is normal     |

    Scenario Outline: Sneaking in the boots
      Given the attacker has Boots of Elvenkind
      And <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                                      | outcome                |
        | a Stealth check and the check relies on moving silently        | the roll has Advantage |
        | a Stealth check and the check does not rely on moving silently | the roll is normal     |
        | the check is not for Stealth                                   | the roll is normal     |

  @entry:boots-of-elvenkind
  Rule: Listening for silent boots

    @clause:item.elven-boots-heard @for:spot
    Scenario: Boots of Elvenkind make no sound
      Given the target has Boots of Elvenkind
      Then the verdict says: the wearer's steps cannot be heard

    Scenario Outline: Listening for steps
      Given the check is made by ear
      And <situation>
      When I try to spot
      Then <outcome>

      Examples:
        | situation                                   | outcome                                 |
        | the target has Boots of Elvenkind           | "item.elven-boots-heard" applies        |
        | the target does not have Boots of Elvenkind | "item.elven-boots-heard" does not apply |

  @entry:cloak-of-elvenkind
  Rule: A cloak that blends in

    @clause:item.elven-cloak-hide @for:hide
    Scenario: The Cloak of Elvenkind gives Advantage on hiding
      Given the attacker has Cloak of Elvenkind
      Then Advantage
      And note: The hood must be up.

    @clause:item.elven-cloak @for:skill
    Scenario: The Cloak of Elvenkind gives Advantage on Stealth to hide
      Given the attacker has Cloak of Elvenkind
      And a Stealth check
      Then Advantage
      And the verdict says: the cloak helps only a check to hide, with its hood up

    @clause:item.elven-cloak-seen @for:skill,spot
    Scenario: The Cloak of Elvenkind gives Disadvantage on seeing its wearer
      Given the target has Cloak of Elvenkind
      And a Perception check
      And the check is made by sight
      Then Disadvantage
      And note: The hood must be up.

    Scenario Outline: Hiding in the cloak
      Given behind total cover
      And <situation>
      When I hide
      Then <outcome>

      Examples:
        | situation                                     | outcome                |
        | the attacker has Cloak of Elvenkind           | the roll has Advantage |
        | the attacker does not have Cloak of Elvenkind | the roll is normal     |

    Scenario Outline: Checks by and against the cloak's wearer
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                                                             | outcome                                 |
        | the attacker has Cloak of Elvenkind and a Stealth check                               | the roll has Advantage                  |
        | the attacker has Cloak of Elvenkind and a Stealth check                               | the verdict includes "with its hood up" |
        | the attacker has Cloak of Elvenkind and the check is not for Stealth                  | the roll is normal                      |
        | the target has Cloak of Elvenkind and a Perception check                              | the roll has Disadvantage               |
        | the target has Cloak of Elvenkind and a Perception check and the check is made by ear | the roll is normal                      |
        | the target has Cloak of Elvenkind and the check is made by sight                      | the roll is normal                      |
        | a Perception check                                                                    | the roll is normal                      |

  @entry:goggles-of-night
  Rule: Lenses for the dark

    @clause:item.goggles
    Scenario Outline: Goggles of Night give the <who> darkvision to 60 feet
      Given the <who> has Goggles of Night
      And the <who>'s darkvision range is not given
      And the distance is not given or the target is within 60 feet
      Then the <who> has darkvision

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:item.goggles-farther
    Scenario Outline: Goggles of Night add 60 feet to the <who>'s darkvision
      Given the <who> has Goggles of Night
      And the <who>'s darkvision range is given
      Then the <who>'s darkvision range +60

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:item.goggles-reach @for:attack,spot,hide
    Scenario Outline: With the goggles, the <who> sees farther in the dark
      Given "item.goggles-farther.<who>" applies
      Then note: Its darkvision reaches {the <who>'s darkvision range} feet.

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Shooting in the dark
      Given darkness
      And a ranged attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                    | outcome                                |
        | the attacker has Goggles of Night and the target is 60 feet away             | the roll has Advantage                 |
        | the attacker has Goggles of Night and the target is 61 feet away             | the roll is normal                     |
        | the target has Goggles of Night and the target is 60 feet away               | the roll has Disadvantage              |
        | the target has Goggles of Night and the target is 61 feet away               | the roll is normal                     |
        | the target is 30 feet away                                                   | "item.goggles" does not apply          |
        | the attacker has Goggles of Night and the attacker has darkvision to 60 feet | the attacker's darkvision range is 120 |
        | the target has Goggles of Night and the target has darkvision to 60 feet     | the target's darkvision range is 120   |
        | the attacker has Goggles of Night and the attacker has darkvision to 60 feet | "item.goggles" does not apply          |
        | the target has Goggles of Night and the target has darkvision to 60 feet     | "item.goggles" does not apply          |
        | the attacker has Goggles of Night                                            | "item.goggles-farther" does not apply  |
        | the target has Goggles of Night                                              | "item.goggles-farther" does not apply  |
        | the attacker has darkvision to 60 feet                                       | "item.goggles-farther" does not apply  |
        | the target has darkvision to 60 feet                                         | "item.goggles-farther" does not apply  |
        | the attacker has Goggles of Night and the attacker has darkvision to 60 feet | "item.goggles-reach" applies           |
        | the target has Goggles of Night and the target has darkvision to 60 feet     | "item.goggles-reach" applies           |
        | the target is 30 feet away                                                   | "item.goggles-reach" does not apply    |

    Scenario Outline: Slipping away in the dark
      Given darkness
      And <situation>
      When I retreat
      Then <outcome>

      Examples:
        | situation                                 | outcome                           |
        | the target has Goggles of Night           | it provokes an opportunity attack |
        | the target does not have Goggles of Night | it provokes no opportunity attack |

    Scenario Outline: Looking about in the dark
      Given darkness
      And <situation>
      When I try to spot
      Then <outcome>

      Examples:
        | situation                                   | outcome                        |
        | the attacker has Goggles of Night           | it does not fail automatically |
        | the attacker does not have Goggles of Night | it fails automatically         |

  @entry:eyes-of-the-eagle
  Rule: Lenses for sharp sight

    @clause:item.eagle @for:skill,spot
    Scenario: Eyes of the Eagle give Advantage on Perception by sight
      Given the attacker has Eyes of the Eagle
      And a Perception check
      And the check is made by sight
      Then Advantage

    Scenario Outline: Looking through the lenses
      Given the attacker has Eyes of the Eagle
      And <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                       | outcome                |
        | a Perception check                              | the roll has Advantage |
        | a Perception check and the check is made by ear | the roll is normal     |
        | the check is made by sight                      | the roll is normal     |

  @entry:boots-of-speed
  Rule: Boots that double speed

    @clause:item.speed-boots
    Scenario: Boots of Speed double walking speed
      Given the attacker has Boots of Speed
      And "speed.stopped" does not apply
      And "exhaustion.speed" does not apply
      And the character is not flying
      Then the speed goes up by the usual speed

    @clause:item.speed-boots-weary
    Scenario: Boots of Speed double what exhaustion leaves
      Given the attacker has Boots of Speed
      And "exhaustion.speed" applies
      And the character is not flying
      Then the speed goes up by half the usual speed rounded down

    Scenario Outline: Running in the boots
      Given the usual speed is 30 feet
      And <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                                                                          | outcome         |
        | the attacker has Boots of Speed                                                    | the speed is 60 |
        | the attacker has Boots of Speed and the attacker is grappled                       | the speed is 0  |
        | the attacker has Boots of Speed and exhaustion level 2                             | the speed is 30 |
        | the attacker has Boots of Speed and the character is flying                        | the speed is 30 |
        | the attacker has Boots of Speed and exhaustion level 2 and the character is flying | the speed is 15 |
        | exhaustion level 0                                                                 | the speed is 30 |
        | exhaustion level 2                                                                 | the speed is 15 |

  @entry:boots-of-speed
  Rule: Leaving a fight in Boots of Speed

    @clause:item.speed-boots-how @for:speed,move,turn
    Scenario: Boots of Speed are started with a bonus action
      Given the attacker has Boots of Speed
      And the usual speed is not given
      Then the verdict says: once started with a bonus action, the boots double its walking speed

    Scenario Outline: The boots, with no speed given
      Given <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                                                      | outcome                               |
        | the attacker has Boots of Speed                                | "item.speed-boots-how" applies        |
        | the attacker has Boots of Speed and the usual speed is 30 feet | "item.speed-boots-how" does not apply |
        | bright light                                                   | "item.speed-boots-how" does not apply |

    @clause:item.speed-boots-attack @for:attack
    Scenario: Boots of Speed give opportunity attacks Disadvantage
      Given the target has Boots of Speed
      And the attack is an opportunity attack
      Then Disadvantage

    Scenario Outline: A swing at the boots' wearer
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                             | outcome                   |
        | the target has Boots of Speed and the attack is an opportunity attack | the roll has Disadvantage |
        | the target has Boots of Speed                                         | the roll is normal        |
        | the attack is an opportunity attack                                   | the roll is normal        |

    @clause:item.speed-boots-retreat @for:retreat
    Scenario: Boots of Speed hinder an opportunity attack
      Given the attacker has Boots of Speed
      And it provokes an opportunity attack
      Then the verdict says: the Boots of Speed give that attack Disadvantage

    Scenario Outline: Running off in the boots
      Given <situation>
      When I retreat
      Then <outcome>

      Examples:
        | situation                                                                        | outcome                                   |
        | the attacker has Boots of Speed                                                  | "item.speed-boots-retreat" applies        |
        | the attacker has Boots of Speed and the character has taken the Disengage action | "item.speed-boots-retreat" does not apply |
        | bright light                                                                     | "item.speed-boots-retreat" does not apply |

  @entry:boots-of-striding-and-springing
  Rule: Boots for striding

    @clause:item.striding
    Scenario: Boots of Striding and Springing give a speed of at least 30 feet, even in heavy armor
      Given the attacker has Boots of Striding and Springing
      Then the usual speed is at least 30
      And "armor.slow" is set aside

    Scenario Outline: Striding
      Given <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                                                                                                                                 | outcome         |
        | the attacker has Boots of Striding and Springing and the usual speed is 25 feet                                                           | the speed is 30 |
        | the attacker has Boots of Striding and Springing and the usual speed is 35 feet                                                           | the speed is 35 |
        | the attacker has Boots of Striding and Springing and the usual speed is 30 feet and the attacker wears plate and the Strength score is 10 | the speed is 30 |
        | the usual speed is 25 feet                                                                                                                | the speed is 25 |

  @entry:boots-of-striding-and-springing
  Rule: Boots for springing

    @clause:item.springing @for:jump
    Scenario: Boots of Striding and Springing triple a jump
      Given the attacker has Boots of Striding and Springing
      Then the jump distance goes up by twice the running jump
      And note: It still cannot jump farther than its remaining movement.

    @clause:item.springing-still @for:jump
    Scenario: A standing jump in the boots is half as far
      Given the attacker has Boots of Striding and Springing
      And the jump has no run-up
      Then the jump distance goes down by the running jump

    Scenario Outline: Springing
      Given the Strength score is 10
      And <situation>
      When I jump
      Then <outcome>

      Examples:
        | situation                                                                             | outcome                 |
        | the attacker has Boots of Striding and Springing and the jump has a run-up of 10 feet | the jump distance is 30 |
        | the attacker has Boots of Striding and Springing and the jump has no run-up           | the jump distance is 15 |
        | the jump has a run-up of 10 feet                                                      | the jump distance is 10 |
        | the jump has no run-up                                                                | the jump distance is 5  |

  @entry:ring-of-free-action,boots-of-the-winterlands
  Rule: Items for hard ground

    @clause:item.free-action @for:speed,move
    Scenario: The Ring of Free Action ignores difficult terrain
      Given the attacker has Ring of Free Action
      Then "terrain.cost", "terrain.stretch" and "terrain.part" are set aside
      And the verdict says: with the ring, difficult terrain costs nothing extra, and magic cannot slow, paralyze or restrain it

    @clause:item.free-action-stretch @for:move
    Scenario: A difficult stretch costs the ring's wearer nothing extra
      Given the attacker has Ring of Free Action
      Then the difficult stretch is at most 0

    Scenario Outline: Crossing rubble
      Given 20 feet to cover
      And <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                                                                    | outcome                                  |
        | the attacker has Ring of Free Action and difficult terrain                   | the cost of the move is 20               |
        | the attacker has Ring of Free Action and difficult terrain                   | the verdict includes "magic cannot slow" |
        | the attacker has Ring of Free Action and 10 feet of it are difficult terrain | the cost of the move is 20               |
        | difficult terrain                                                            | the cost of the move is 40               |
        | 10 feet of it are difficult terrain                                          | the cost of the move is 30               |

    @clause:item.winterlands @for:move
    Scenario: Boots of the Winterlands ignore ice and snow
      Given the attacker has Boots of the Winterlands
      Then the verdict says: the boots take away any extra cost for ice or snow

    Scenario Outline: Crossing snow
      Given difficult terrain
      And <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                                           | outcome                           |
        | the attacker has Boots of the Winterlands           | "item.winterlands" applies        |
        | the attacker does not have Boots of the Winterlands | "item.winterlands" does not apply |

  @entry:ring-of-free-action
  Rule: Magic cannot slow or hold the wearer of a Ring of Free Action

    @clause:item.free-action-speed
    Scenario: The Ring of Free Action keeps magic from lowering its speed
      Given the attacker has Ring of Free Action
      Then "spell-slowing", "hypnotic-pattern.speed" and "hypnotic-pattern.still" are set aside

    @clause:item.free-action-unheld
    Scenario Outline: The Ring of Free Action keeps spells from paralyzing or restraining the <who>
      Given the <who> has Ring of Free Action
      Then "under.held.<who>", "under.caught.<who>", "under.gripped.<who>" and "under.hardening.<who>" are set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:item.free-action-stated @for:attack,save,turn,stand
    Scenario Outline: The Ring of Free Action works only against magic
      Given the <who> has Ring of Free Action
      And the <who> is paralyzed or the <who> is restrained
      Then the verdict says: if magic is what paralyzes or restrains it, the Ring of Free Action prevents that condition

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Walking through a spell
      Given the usual speed is 30
      And <situation>
      When I work out the speed
      Then <result>

      Examples:
        | situation                                                                       | result                |
        | the attacker has Ring of Free Action and the attacker is under Slow             | the final speed is 30 |
        | the attacker has Ring of Free Action and the attacker is under Ray of Frost     | the final speed is 30 |
        | the attacker has Ring of Free Action and the attacker is under Hypnotic Pattern | the final speed is 30 |
        | the attacker is under Slow                                                      | the final speed is 15 |

    Scenario Outline: A spell that would hold the wearer
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                  | result                                   |
        | the attacker has Ring of Free Action and the attacker is under Hold Person | "under.held.attacker" does not apply     |
        | the attacker is under Hold Person                                          | "under.held.attacker" applies            |
        | the attacker has Ring of Free Action and the attacker is paralyzed         | "item.free-action-stated" applies        |
        | the attacker has Ring of Free Action and the attacker is restrained        | the verdict includes "prevents that"     |
        | the attacker has Ring of Free Action                                       | "item.free-action-stated" does not apply |
        | the attacker is restrained                                                 | "item.free-action-stated" does not apply |
        | the target has Ring of Free Action and the target is under Hold Person     | "under.held.target" does not apply       |
        | the target is under Hold Person                                            | "under.held.target" applies              |
        | the target has Ring of Free Action and the target is paralyzed             | the verdict includes "prevents that"     |
        | the target has Ring of Free Action and the target is restrained            | the verdict includes "prevents that"     |
        | the target has Ring of Free Action                                         | "item.free-action-stated" does not apply |
        | the target is restrained                                                   | "item.free-action-stated" does not apply |

  @entry:ring-of-swimming,cloak-of-the-manta-ray
  Rule: Items for swimming

    @clause:item.swimming @for:attack,speed,move
    Scenario Outline: The <item> gives a swimming speed
      Given the attacker has <item>
      Then the attacker has a swimming speed
      And the verdict says: the <item> gives a swimming speed of <feet> feet

      Examples:
        | item                   | feet |
        | Ring of Swimming       | 40   |
        | Cloak of the Manta Ray | 60   |

    Scenario Outline: Swimming with an item
      Given the character is swimming
      And <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                               | outcome                                 |
        | the attacker has Ring of Swimming       | the cost of each foot is 1              |
        | the attacker has Ring of Swimming       | the verdict includes "speed of 40 feet" |
        | the attacker has Cloak of the Manta Ray | the cost of each foot is 1              |
        | the attacker has Cloak of the Manta Ray | the verdict includes "speed of 60 feet" |
        | bright light                            | the cost of each foot is 2              |

    @clause:item.swimming-speed
    Scenario Outline: With the <item> it swims at <feet> feet
      Given the attacker has <item>
      And the character is swimming
      Then the usual speed is at least <feet>
      And the usual speed is at most <feet>

      Examples:
        | item                   | feet |
        | Ring of Swimming       | 40   |
        | Cloak of the Manta Ray | 60   |

    Scenario Outline: How fast it swims
      Given <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                                                                                            | outcome         |
        | the character is swimming and the attacker has Ring of Swimming and the usual speed is 30 feet       | the speed is 40 |
        | the character is swimming and the attacker has Cloak of the Manta Ray and the usual speed is 30 feet | the speed is 60 |
        | the character is swimming and the attacker has Ring of Swimming and the usual speed is 70 feet       | the speed is 40 |
        | the character is swimming and the attacker has Cloak of the Manta Ray and the usual speed is 70 feet | the speed is 60 |
        | the attacker has Ring of Swimming and the usual speed is 30 feet                                     | the speed is 30 |
        | the attacker has Cloak of the Manta Ray and the usual speed is 30 feet                               | the speed is 30 |
        | the character is swimming and the usual speed is 30 feet                                             | the speed is 30 |

  @entry:cloak-of-the-manta-ray,necklace-of-adaptation,potion-of-water-breathing
  Rule: Items for breathing

    @clause:item.breathing @for:breath
    Scenario: That item lets its user breathe under water
      Given the attacker has Cloak of the Manta Ray, Necklace of Adaptation or Potion of Water Breathing
      Then the verdict says: with that item it can breathe under water, so it need not hold its breath there

    Scenario Outline: Diving with an item
      Given <situation>
      When I hold my breath
      Then <outcome>

      Examples:
        | situation                                  | outcome                         |
        | the attacker has Cloak of the Manta Ray    | "item.breathing" applies        |
        | the attacker has Necklace of Adaptation    | "item.breathing" applies        |
        | the attacker has Potion of Water Breathing | "item.breathing" applies        |
        | bright light                               | "item.breathing" does not apply |

  @entry:slippers-of-spider-climbing,potion-of-climbing
  Rule: Items for climbing

    @clause:item.climbing @for:speed,move
    Scenario Outline: A climbing speed comes from the <item>
      Given the attacker has <item>
      Then the character has a climbing speed
      And the verdict says: it can climb at its walking speed<limit>

      Examples:
        | item                        | limit                                              |
        | Potion of Climbing          |                                                    |
        | Slippers of Spider Climbing | , even on a ceiling, but not on a slippery surface |

    Scenario Outline: Climbing with an item
      Given the character is climbing
      And <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                                    | outcome                                          |
        | the attacker has Potion of Climbing          | the cost of each foot is 1                       |
        | the attacker has Potion of Climbing          | the verdict includes "at its walking speed"      |
        | the attacker has Slippers of Spider Climbing | the cost of each foot is 1                       |
        | the attacker has Slippers of Spider Climbing | the verdict includes "not on a slippery surface" |
        | bright light                                 | the cost of each foot is 2                       |

    @clause:item.climbing-check @for:skill
    Scenario: The Potion of Climbing gives Advantage on Athletics to climb
      Given the attacker has Potion of Climbing
      And the way of moving is not given or the character is climbing
      Then Advantage
      And the verdict says: the potion helps only an Athletics check to climb

    Scenario Outline: A check after the potion
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                                         | outcome                                        |
        | the attacker has Potion of Climbing                               | the roll has Advantage                         |
        | the attacker has Potion of Climbing                               | the verdict includes "only an Athletics check" |
        | the attacker has Potion of Climbing and the character is climbing | the roll has Advantage                         |
        | the attacker has Potion of Climbing and the character is swimming | the roll is normal                             |

  @entry:gloves-of-swimming-and-climbing
  Rule: Gloves for a check to climb or swim

    @clause:item.gloves-check @for:skill
    Scenario: Gloves of Swimming and Climbing add 5 to Athletics to climb or swim
      Given the attacker has Gloves of Swimming and Climbing
      Then the modifier +5
      And the verdict says: the gloves help only an Athletics check to climb or swim

    Scenario: A check in the gloves
      Given the attacker has Gloves of Swimming and Climbing
      When I make an ability check
      Then the modifier is 5
      And the verdict includes "only an Athletics check"

  @entry:gloves-of-swimming-and-climbing
  Rule: Gloves for climbing and swimming

    @clause:item.gloves
    Scenario: With Gloves of Swimming and Climbing, neither costs extra movement
      Given the attacker has Gloves of Swimming and Climbing
      Then "move.climb" and "move.swim" are set aside

    Scenario Outline: Moving in the gloves
      Given <situation>
      When I move
      Then the cost of each foot is 1

      Examples:
        | situation                                                                      |
        | the attacker has Gloves of Swimming and Climbing and the character is climbing |
        | the attacker has Gloves of Swimming and Climbing and the character is swimming |

  @entry:crowbar
  Rule: Prying with a crowbar
    Source: Equipment > Adventuring Gear

    @clause:item.crowbar @for:skill
    Scenario: A crowbar gives Advantage on a Strength check
      Given the attacker has Crowbar
      And the ability of the check is not given or a Strength check
      Then Advantage
      And the verdict says: the crowbar helps only a Strength check where it can get leverage

    Scenario Outline: A check with a crowbar
      Given the attacker has Crowbar
      And <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation        | outcome                         |
        | bright light     | the roll has Advantage          |
        | a Strength check | the roll has Advantage          |
        | a Strength check | the verdict includes "leverage" |
        | a Wisdom check   | the roll is normal              |

  @entry:healers-kit
  Rule: First aid with a kit
    Source: Equipment > Adventuring Gear

    @clause:item.kit-no-healing @for:heal,death-save
    Scenario: A healer's kit stabilizes, and heals nothing
      Given the attacker has Healer's Kit or the target has Healer's Kit
      Then the verdict says: an action and one use of a healer's kit make a dying creature stable, with no check, but restore no hit points

    Scenario Outline: A kit is no cure
      Given <situation>
      When I heal
      Then <outcome>

      Examples:
        | situation                     | outcome                              |
        | the attacker has Healer's Kit | "item.kit-no-healing" applies        |
        | the target has Healer's Kit   | "item.kit-no-healing" applies        |
        | 5 points of healing           | "item.kit-no-healing" does not apply |

    Scenario: A kit needs no check
      Given the attacker has Healer's Kit
      When I give first aid
      Then it is stabilized
