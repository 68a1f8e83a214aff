@for:armor-class
Feature: Armor Class
  Source: Combat I > Combat Statistics > Armor Class

  Rule: Armor Class
    Also called: AC, armour class, flat-footed AC, natural armor, deflection bonus, armor bonus, shield bonus, maximum
    Dexterity bonus, max Dex
    In brief: 10 + armor + shield + Dexterity + size + natural armor + deflection + dodge. Touch AC drops armor, shield
    and natural armor. Flat-footed AC drops a Dexterity bonus and dodge.

    An attack roll has to reach your AC to hit you. Start from 10, and add your armor bonus, shield bonus, Dexterity
    modifier and size modifier. Natural armor, deflection and dodge bonuses add to that. An enhancement bonus improves
    the armor or shield that has it.

    - Armor sets a maximum on your Dexterity bonus to AC, and so does a medium or heavy load. The lowest counts. It
      limits nothing else that Dexterity does, and a limit of +0 does not count as losing the bonus.
    - Of two armor bonuses, only the better counts. The same goes for shield, natural armor and deflection bonuses.
    - Dodge bonuses add together, and armor does not limit them.
    - When you cannot react to a blow, you lose your Dexterity bonus and every dodge bonus. A Dexterity penalty stays.
    - A touch attack ignores armor, shield and natural armor bonuses. Everything else counts against it.
    - A monk with no armor, no shield and a light load adds her Wisdom bonus, and 1 for every five monk levels. Both
      count against touch attacks and while she is flat-footed, but not while she is immobilized or helpless.

    The text says that shields set no maximum Dexterity bonus, but its table gives the tower shield one of +2. We follow
    the table.

    Scenario: Do armor and a shield stack?
      Answer: Yes. An armor bonus and a shield bonus are different types, so both count.

      Given the character wears a chain shirt and the character carries a heavy steel shield
      When I work out my Armor Class
      Then "ac.armor" applies
      And "ac.shield" applies

    Scenario: Do two armor bonuses stack?
      Answer: No. Only the better armor bonus counts, whether it comes from a suit, a spell or an item.

      Given the character wears leather armor and the other armor bonus is 4
      When I work out my Armor Class
      Then the armor's share is 4

    Scenario: Do two shield bonuses stack?
      Answer: No. Only the better shield bonus counts, whether it comes from a shield, a spell or a feat.

      Given the character carries a buckler and the other shield bonus is 4
      When I work out my Armor Class
      Then the shield's share is 4

    Scenario: Does natural armor stack with worn armor?
      Answer: Yes. Natural armor and armor are different types of bonus, so both count.

      Given the character wears leather armor and the natural armor bonus is 3
      When I work out my Armor Class
      Then the Armor Class is 15

    Scenario: Does a deflection bonus stack with armor?
      Answer: Yes. A deflection bonus adds to armor, shield and natural armor bonuses.

      Given the character wears leather armor and the deflection bonus is 1
      When I work out my Armor Class
      Then the Armor Class is 13

    Scenario: Does armor count while I am flat-footed?
      Answer: Yes. Armor, shield, natural armor and deflection all still count. Being flat-footed costs only your
      Dexterity and dodge bonuses.

      Given the character wears full plate and the character carries a heavy steel shield
      When I work out my Armor Class
      Then the flat-footed AC is the Armor Class

    Scenario: Does a Dexterity penalty stay while I am flat-footed?
      Answer: Yes. You lose only a Dexterity bonus. A penalty still counts.

      Given the Dexterity modifier is -1
      When I work out my Armor Class
      Then the flat-footed AC is 9

    Scenario: Do Dexterity, dodge, deflection and size count toward touch AC?
      Answer: Yes. A touch attack ignores only armor, shield and natural armor bonuses.

      Given the Dexterity modifier is 2 and the dodge bonus is 1 and the deflection bonus is 1
      And the character is Small
      When I work out my Armor Class
      Then the touch AC is 15

    Scenario: Do armor, a shield or natural armor count toward touch AC?
      Answer: No. Touch AC leaves out armor, shield and natural armor bonuses, along with any enhancement to them.

      Given the character wears full plate and the character carries a buckler and the natural armor bonus is 2
      And the armor's enhancement bonus is 1
      When I work out my Armor Class
      Then the touch AC is 10

    Scenario: Does armor limit dodge bonuses?
      Answer: No. Armor's maximum limits only the Dexterity bonus to AC. Dodge bonuses count in full.

      Given the character wears half-plate and the dodge bonus is 2
      When I work out my Armor Class
      Then the dodge share is 2

    Scenario: Does armor's maximum Dexterity bonus limit anything but AC?
      Answer: No. It limits only the Dexterity bonus to AC. Reflex saves, initiative and attack rolls use all of it.

      Given the character wears full plate and the Dexterity modifier is 3
      And a ranged attack and the base attack bonus is 0
      When I work out my attack bonus
      Then the attack bonus in all is 3

    Scenario: Does heavy armor remove a Dexterity penalty?
      Answer: No. Armor limits only a Dexterity bonus. A penalty counts in any armor.

      Given the character wears full plate and the Dexterity modifier is -1
      When I work out my Armor Class
      Then the Dexterity share is -1

    Scenario: Does a monk keep her AC bonus in armor or with a shield?
      Answer: No. Any armor, any shield, or a medium or heavy load takes away a monk's AC bonus, Wisdom included.

      Given the character's class is monk and the Wisdom modifier is 3
      And the character carries a buckler
      When I work out my Armor Class
      Then "ac.monk" does not apply

    Scenario: Does a monk's AC bonus count against touch attacks and while flat-footed?
      Answer: Yes. A monk keeps her AC bonus, Wisdom included, against touch attacks and while flat-footed.

      Given the character's class is monk and the Wisdom modifier is 3
      When I work out my Armor Class
      Then the touch AC is 13
      And the flat-footed AC is 13

  @entry:armor-class
  Rule: What is worn and carried

    @clause:ac.armor @group:armor-sources
    Scenario: A suit of armor gives its armor bonus
      Given the armor's own bonus is given
      Then the armor's share goes up by the suit's bonus plus the armor's enhancement bonus

    @clause:ac.hasty
    Scenario: Armor that was put on in haste gives 1 less
      Source: Equipment > Armor > Getting Into and Out of Armor
      Given the armor was donned hastily
      Then the suit's bonus -1

    @clause:ac.tiny
    Scenario: Armor for a Tiny or smaller wearer gives half its bonus
      Source: Equipment > Armor > Armor for Unusual Creatures
      Given the armor's own bonus is given
      And the character is Tiny, Diminutive or Fine
      Then the suit's bonus is half the armor's own bonus, rounded down

    @clause:ac.other-armor @group:armor-sources
    Scenario: Something else gives an armor bonus
      Then the armor's share goes up by the other armor bonus

    @clause:ac.shield @group:shield-sources
    Scenario: A shield gives its shield bonus
      Given the shield's own bonus is given
      Then the shield's share goes up by the shield's own bonus plus the shield's enhancement bonus

    @clause:ac.other-shield @group:shield-sources
    Scenario: Something else gives a shield bonus
      Then the shield's share goes up by the other shield bonus

    @clause:ac.two-weapon-defense @group:shield-sources
    Scenario: Two-Weapon Defense gives a shield bonus of +1
      Source: Feats > Two-Weapon Defense
      Given the character has Two-Weapon Defense
      Then the shield's share +1

    @clause:ac.two-weapon-guard @group:shield-sources
    Scenario: Two-Weapon Defense gives +2 to someone on the defensive
      Source: Feats > Two-Weapon Defense
      Given the character has Two-Weapon Defense
      And the character is fighting defensively or using total defense
      Then the shield's share +2

    @clause:ac.best-of-each
    Scenario: Only the better of two armor bonuses counts, and the better of two shield bonuses
      Source: Equipment > Armor > Armor Qualities
      Then only the best of "armor-sources" counts
      And only the best of "shield-sources" counts

    Scenario Outline: A suit of armor
      Given the character wears <armor> and the character is <size>
      And <detail>
      When I work out my Armor Class
      Then the Armor Class is <AC>

      Examples:
        | armor     | size       | detail                             | AC |
        | chainmail | Medium     | the armor's enhancement bonus is 2 | 17 |
        | chainmail | Medium     | the armor was donned hastily       | 14 |
        | chainmail | Medium     | the other armor bonus is 4         | 15 |
        | no armor  | Medium     | the other armor bonus is 4         | 14 |
        | no armor  | Tiny       | the Dexterity modifier is 0        | 12 |
        | chainmail | Small      | the Dexterity modifier is 0        | 16 |
        | chainmail | Tiny       | the Dexterity modifier is 0        | 14 |
        | chainmail | Diminutive | the Dexterity modifier is 0        | 16 |
        | chainmail | Fine       | the Dexterity modifier is 0        | 20 |

    Scenario: A magic shield
      Given the character carries a heavy wooden shield and the shield's enhancement bonus is 1
      When I work out my Armor Class
      Then the Armor Class is 13

    Scenario Outline: Parrying with two weapons
      Given the character has Two-Weapon Defense and the Dexterity modifier is 2
      And the character is <stance>
      When I work out my Armor Class
      Then the Armor Class is <AC>

      Examples:
        | stance                   | AC |
        | not fighting defensively | 13 |
        | fighting defensively     | 16 |
        | using total defense      | 18 |

  @entry:armor-class
  Rule: Dexterity, as far as armor and load allow

    @clause:ac.dexterity
    Scenario: The Dexterity modifier is added
      Given the Dexterity modifier is given or the Dexterity score is given
      Then the Dexterity share is the working Dexterity modifier

    @clause:ac.max-dex
    Scenario: Armor limits the Dexterity bonus
      Source: Equipment > Armor > Armor Qualities
      Given the armor's Dexterity limit is given
      Then the Dexterity share is at most the armor's Dexterity limit

    @clause:ac.tower-max-dex @reading
    Scenario: A tower shield limits the Dexterity bonus to +2
      Source: Equipment > Armor > Table: Armor and Shields
      Given the character carries a tower shield
      Then the Dexterity share is at most 2

    @clause:ac.load
    Scenario Outline: A <load> load limits the Dexterity bonus to +<limit>
      Source: Carrying, Movement, and Exploration > Carrying Capacity
      Given the load is <load>
      Then the Dexterity share is at most <limit>

      Examples:
        | load   | limit |
        | medium | 3     |
        | heavy  | 1     |

    @clause:ac.no-dexterity
    Scenario: Without a Dexterity, the sum leaves it out
      Given the Dexterity modifier is not given and the Dexterity score is not given
      And "ac.sum" applies
      Then the verdict says: that leaves out Dexterity, which was not given

    Scenario Outline: With Dexterity 20
      Given the Dexterity score is 20
      And <burden>
      When I work out my Armor Class
      Then the Armor Class is <AC>
      And "ac.no-dexterity" does not apply

      Examples:
        | burden                               | AC |
        | the character wears leather armor    | 17 |
        | the character wears a breastplate    | 18 |
        | the character carries a tower shield | 16 |
        | the load is medium                   | 13 |
        | the load is heavy                    | 11 |

  @entry:armor-class
  Rule: Other bonuses

    @clause:ac.monk
    Scenario: An unburdened monk has an AC bonus
      Source: Classes I > Monk
      Given the character's class is monk
      And the character wears no armor and the character carries no shield and the load is light
      Then the monk's share goes up by the working Wisdom modifier, at least 0

    @clause:ac.monk-level
    Scenario: A monk's bonus grows by 1 for every five levels
      Source: Classes I > Monk
      Given "ac.monk" applies
      And the class level is given
      Then the monk's share goes up by a fifth of the class level, rounded down

    @clause:ac.dodge
    Scenario: Dodge bonuses add together
      Then the dodge share goes up by the dodge bonus plus the second dodge bonus

    @clause:ac.dodge-feat
    Scenario: The Dodge feat gives +1 against one opponent
      Source: Feats > Dodge
      Given the character has Dodge
      Then the dodge share +1
      And the verdict says: that counts Dodge, which works against one opponent only

    @clause:ac.stance
    Scenario Outline: Someone who is <stance> has a dodge bonus of +<bonus>
      Source: Combat I > Actions in Combat > Standard Actions
      Given the character is <stance>
      Then the dodge share +<bonus>

      Examples:
        | stance               | bonus |
        | fighting defensively | 2     |
        | using total defense  | 4     |

    @clause:ac.rage
    Scenario: Rage costs 2 AC
      Source: Classes I > Barbarian
      Given the character has Rage
      Then the full AC -2

    Scenario Outline: A monk with Dexterity +2
      Given the character's class is monk and the class level is <level>
      And the Dexterity modifier is 2 and the Wisdom modifier is <Wisdom>
      And <burden>
      When I work out my Armor Class
      Then the Armor Class is <AC>

      Examples:
        | level | Wisdom | burden                           | AC |
        | 4     | 3      | the load is light                | 15 |
        | 5     | 3      | the load is light                | 16 |
        | 20    | -1     | the load is light                | 16 |
        | 5     | 3      | the load is medium               | 12 |
        | 5     | 3      | the character wears padded armor | 13 |

    Scenario Outline: Dodging and raging, with Dexterity +1
      Given the Dexterity modifier is 1
      And <detail>
      When I work out my Armor Class
      Then the Armor Class is <AC>
      And the flat-footed AC is <flat-footed>

      Examples:
        | detail                                               | AC | flat-footed |
        | the dodge bonus is 1 and the second dodge bonus is 2 | 14 | 10          |
        | the character has Dodge                              | 12 | 10          |
        | the character is fighting defensively                | 13 | 10          |
        | the character has Rage                               | 9  | 8           |
        | the Wisdom modifier is 3                             | 11 | 10          |

  @entry:armor-class
  Rule: The three Armor Classes
    Someone who states an AC gets the touch and flat-footed AC that follow from it, so far as its parts are told.

    @clause:ac.solid
    Scenario: Armor, shield and natural armor add together
      Then the share that a touch ignores is the armor's share plus the shield's share plus the natural armor bonus

    @clause:ac.sum
    Scenario: AC is 10 plus all its parts
      Given the base AC is not given
      And "ac.dexterity" applies or "ac.monk" applies or the share that a touch ignores is at least 1
      Then the full AC is 10 plus the share that a touch ignores plus the Dexterity share plus the dodge share
      And the full AC goes up by the size modifier plus the deflection bonus plus the monk's share

    @clause:ac.own
    Scenario: That is the AC against an ordinary attack
      Given the base AC is not given
      And the character is not flat-footed
      Then the Armor Class is the full AC

    @clause:ac.touch
    Scenario: Touch AC leaves out armor, shield and natural armor
      Given the base AC is not given or the share that a touch ignores is at least 1
      Then the touch AC is the guarded AC minus the share that a touch ignores

    @clause:ac.nimble
    Scenario: A Dexterity bonus and dodge bonuses depend on reacting in time
      Then the share that needs warning is the higher of the Dexterity share and 0
      And the share that needs warning goes up by the dodge share

    @clause:ac.uncanny-dodge
    Scenario: Uncanny Dodge keeps them for someone who is flat-footed
      Source: Classes I > Barbarian
      Given the character has Uncanny Dodge or the character has Improved Uncanny Dodge
      Then "ac.nimble" is set aside

    @clause:ac.flat-footed
    Scenario: Flat-footed AC leaves out a Dexterity bonus and dodge bonuses
      Given the base AC is not given or "ac.dexterity" applies
      Then the flat-footed AC is the full AC minus the share that needs warning

    @clause:ac.caught
    Scenario: Someone who is flat-footed has only that AC, even against a touch
      Given the character is flat-footed
      Then the guarded AC goes down by the share that needs warning

    Scenario: A halfling in a chain shirt
      Given the character is Small and the character wears a chain shirt and the character carries a buckler
      And the Dexterity modifier is 3 and the natural armor bonus is 1 and the deflection bonus is 2
      When I work out my Armor Class
      Then the Armor Class is 22
      And the touch AC is 16
      And the flat-footed AC is 19

    Scenario Outline: Caught off guard in leather, with Dexterity +3
      Given the character wears leather armor and the Dexterity modifier is 3
      And the character is flat-footed and the character has <feat>
      When I work out my Armor Class
      Then the flat-footed AC is <flat-footed>
      And the touch AC is <touch>
      And the Armor Class is not settled

      Examples:
        | feat                   | flat-footed | touch |
        | Dodge                  | 12          | 10    |
        | Uncanny Dodge          | 15          | 13    |
        | Improved Uncanny Dodge | 15          | 13    |

    Scenario: An AC of 17, of which Dexterity gives 2
      Given the base AC is 17 and the Dexterity modifier is 2
      When I work out my Armor Class
      Then the flat-footed AC is 15
      And the touch AC is not settled
      And the Armor Class is not settled

    Scenario: An AC of 17, of which a buckler gives 1
      Given the base AC is 17 and the character carries a buckler
      When I work out my Armor Class
      Then the touch AC is 16
      And the flat-footed AC is not settled
      And "ac.no-dexterity" does not apply

    Scenario: Nothing is told of the character
      When I work out my Armor Class
      Then the Armor Class is not settled

    Scenario: Only a buckler is told of
      Given the character carries a buckler and the character is Tiny
      When I work out my Armor Class
      Then the Armor Class is 13
      And the verdict includes "leaves out Dexterity"
      And "ac.tiny" does not apply

    Scenario: A nimble fencer
      Given the Dexterity modifier is 2 and the character has Dodge
      When I work out my Armor Class
      Then the verdict includes "one opponent only"
      And "ac.no-dexterity" does not apply
