Feature: What potions and worn items change
  Source: Magic Items

  @entry:cloak-of-invisibility
  Rule: A cloak that makes someone Invisible

    @clause:item.invisible-cloak
    Scenario Outline: The Cloak of Invisibility has made the <who> Invisible
      Given the <who> has Cloak of Invisibility
      Then the <who> is invisible

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Under the hood
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                              | outcome                   |
        | the attacker has Cloak of Invisibility | the roll has Advantage    |
        | the target has Cloak of Invisibility   | the roll has Disadvantage |

  @entry:potion-of-invisibility,dust-of-disappearance
  Rule: An attack ends an item's invisibility

    @clause:item.invisible-ends @replaces @for:attack
    Scenario: An attack roll ends that invisibility
      Given the attacker has Potion of Invisibility or Dust of Disappearance
      Then the verdict says: this attack ends the attacker's invisibility

    Scenario Outline: Striking from nowhere
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                               | outcome                              |
        | the attacker has Potion of Invisibility | "item.invisible-ends" applies        |
        | the attacker has Dust of Disappearance  | "item.invisible-ends" applies        |
        | the attacker has Ring of Invisibility   | "item.invisible-ends" does not apply |

  @entry:stone-of-good-luck
  Rule: Luck on ability checks

    @clause:item.luck @replaces @for:skill,initiative,escape,hide,spot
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

  @entry:boots-of-elvenkind
  Rule: Silent boots

    @clause:item.elven-boots-hide @replaces @for:hide
    Scenario: Boots of Elvenkind give Advantage on hiding
      Given the attacker has Boots of Elvenkind
      Then Advantage

    @clause:item.elven-boots @replaces @for:skill
    Scenario: Boots of Elvenkind give Advantage on Stealth
      Given the attacker has Boots of Elvenkind
      And a Stealth check
      Then Advantage

    Scenario Outline: Hiding in the boots
      Given behind total cover
      And <situation>
      When I hide
      Then <outcome>

      Examples:
        | situation                                     | outcome                |
        | the attacker has Boots of Elvenkind           | the roll has Advantage |
        | the attacker does not have Boots of Elvenkind | the roll is normal     |

    Scenario Outline: Sneaking in the boots
      Given the attacker has Boots of Elvenkind
      And <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                    | outcome                |
        | a Stealth check              | the roll has Advantage |
        | the check is not for Stealth | the roll is normal     |

  @entry:cloak-of-elvenkind
  Rule: A cloak that blends in

    @clause:item.elven-cloak-hide @replaces @for:hide
    Scenario: The Cloak of Elvenkind gives Advantage on hiding
      Given the attacker has Cloak of Elvenkind
      Then Advantage

    @clause:item.elven-cloak @replaces @for:skill
    Scenario: The Cloak of Elvenkind gives Advantage on Stealth
      Given the attacker has Cloak of Elvenkind
      And a Stealth check
      Then Advantage

    @clause:item.elven-cloak-seen @replaces @for:skill,spot
    Scenario: The Cloak of Elvenkind gives Disadvantage on noticing its wearer
      Given the target has Cloak of Elvenkind
      And a Perception check or the check is made by ear
      Then Disadvantage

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
        | situation                                                            | outcome                   |
        | the attacker has Cloak of Elvenkind and a Stealth check              | the roll has Advantage    |
        | the attacker has Cloak of Elvenkind and the check is not for Stealth | the roll is normal        |
        | the target has Cloak of Elvenkind and a Perception check             | the roll has Disadvantage |
        | the target has Cloak of Elvenkind and the check is made by ear       | the roll has Disadvantage |
        | the target has Cloak of Elvenkind                                    | the roll is normal        |
        | a Perception check                                                   | the roll is normal        |

  @entry:boots-of-speed
  Rule: Boots that double speed
    The text does not say whether Exhaustion's penalty comes before or after the doubling. We take it off afterward.

    @clause:item.speed-boots @replaces
    Scenario: Boots of Speed double Speed
      Given the attacker has Boots of Speed
      And "speed.stopped" does not apply
      Then the speed goes up by the usual speed

    Scenario Outline: Running in the boots
      Given the usual speed is 30 feet
      And <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                                                    | outcome         |
        | the attacker has Boots of Speed                              | the speed is 60 |
        | the attacker has Boots of Speed and the attacker is grappled | the speed is 0  |
        | the attacker has Boots of Speed and exhaustion level 1       | the speed is 55 |
        | exhaustion level 0                                           | the speed is 30 |

  @entry:boots-of-striding-and-springing
  Rule: Boots for springing

    @clause:item.springing @replaces @for:jump
    Scenario: Boots of Striding and Springing give a 30-foot jump
      Given the attacker has Boots of Striding and Springing
      Then "jump.short" is set aside
      And the verdict says: once on each of its turns, the boots let it jump up to 30 feet instead, for 10 feet of movement

    Scenario Outline: Springing
      Given the Strength score is 10
      And 25 feet to cover
      And <situation>
      When I jump
      Then <outcome>

      Examples:
        | situation                                                  | outcome                              |
        | the attacker has Boots of Striding and Springing           | it is allowed                        |
        | the attacker has Boots of Striding and Springing           | the verdict includes "up to 30 feet" |
        | the attacker does not have Boots of Striding and Springing | it is not allowed                    |

  @entry:gloves-of-swimming-and-climbing
  Rule: Gloves for climbing and swimming

    @clause:item.gloves @replaces @for:attack,speed,move
    Scenario: Gloves of Swimming and Climbing give a Climb Speed and a Swim Speed
      Given the attacker has Gloves of Swimming and Climbing
      Then the character has a climbing speed
      And the character has a swimming speed
      And note: Each is the same as its Speed.

    Scenario Outline: Moving in the gloves
      Given <situation>
      When I move
      Then the cost of each foot is 1

      Examples:
        | situation                                                                      |
        | the attacker has Gloves of Swimming and Climbing and the character is climbing |
        | the attacker has Gloves of Swimming and Climbing and the character is swimming |

  @entry:gloves-of-thievery
  Rule: Gloves for a thief

    @clause:item.thievery @for:skill
    Scenario: Gloves of Thievery add 5 to Sleight of Hand
      Given the attacker has Gloves of Thievery
      Then the modifier +5
      And the verdict says: the gloves help only a Dexterity (Sleight of Hand) check

    Scenario: Picking a pocket
      Given the attacker has Gloves of Thievery
      When I make an ability check
      Then the modifier is 5
      And the verdict includes "Sleight of Hand"

  @entry:periapt-of-health
  Rule: A periapt that heals

    @clause:item.health-heals @for:heal
    Scenario: The Periapt of Health heals once a day
      Given the target has Periapt of Health
      Then the verdict says: once a day, a Magic action with the periapt restores 2d4 + 2 Hit Points to its wearer

    Scenario Outline: Using the periapt
      Given <situation>
      When I heal
      Then <outcome>

      Examples:
        | situation                                  | outcome                            |
        | the target has Periapt of Health           | "item.health-heals" applies        |
        | the target does not have Periapt of Health | "item.health-heals" does not apply |
