@for:turn
Feature: Limits on a round
  Source: Conditions

  Rule: Restricted Activity
    Source: Combat I > Action Types > Restricted Activity
    Also called: partial action, single action, partial charge, restricted withdraw
    In brief: Staggered, disabled or in a surprise round: one standard or one move action, and free actions. You may
    charge or withdraw at your speed.

    A staggered or disabled character, or anyone acting in a surprise round, takes one standard action or one move
    action, and not both.

    - Free actions are as usual, and so is the 5-foot step.
    - No full-round action is possible, though one can be started in one round and finished in the next. That does not
      work for a full attack or a run.
    - You may charge or withdraw as a standard action, going only your speed. Nobody else has that option.

  @entry:restricted-activity,staggered,disabled,surprise
  Rule: One action only

    @clause:single.who @for:turn,move
    Scenario Outline: A single action is all there is when <state>
      Given <state>
      Then the character is limited to a single action

      Examples:
        | id        | state                      |
        | staggered | the character is staggered |
        | disabled  | the character is disabled  |
        | surprise  | it is the surprise round   |

    @clause:single.not-both
    Scenario: A standard or a move action, but not both
      Given the character is limited to a single action
      And the standard actions needed plus the move actions needed is at least 2
      Then it is not allowed: you have only one standard action or one move action, not both

    @clause:single.no-full-round @for:turn,move
    Scenario: No full-round action
      Given the character is limited to a single action
      And the full-round actions needed are at least 1
      Then it is not allowed: you have only one standard action or one move action, so no full-round action

    @clause:single.says
    Scenario: What a single action allows
      Given the character is limited to a single action
      Then the verdict says: there is only one standard or move action to take

    @clause:single.strain
    Scenario: A standard action hurts the disabled
      Given the character is disabled
      And the standard actions needed are at least 1 or the turn includes casting a quickened spell
      Then the verdict says: the effort then deals 1 point of damage

    Scenario Outline: A short turn
      Given <state>
      And the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | state                      | deeds                              | verdict     |
        | the character is staggered | attacking and speaking             | allowed     |
        | the character is staggered | moving                             | allowed     |
        | the character is staggered | moving and attacking               | not allowed |
        | the character is staggered | moving and moving                  | not allowed |
        | the character is staggered | making a full attack               | not allowed |
        | the character is disabled  | moving and attacking               | not allowed |
        | it is the surprise round   | moving and attacking               | not allowed |
        | it is the surprise round   | attacking and taking a 5-foot step | allowed     |

    Scenario Outline: The cost of effort at 0 hit points
      Given the character is <state>
      And the turn includes <deed>
      When I take my turn
      Then "single.strain" <result>
      And "single.says" applies

      Examples:
        | state     | deed                      | result         |
        | disabled  | attacking                 | applies        |
        | disabled  | casting a quickened spell | applies        |
        | disabled  | moving                    | does not apply |
        | staggered | attacking                 | does not apply |

    Scenario: A whole turn
      Given the turn includes attacking
      When I take my turn
      Then "single.says" does not apply

    Scenario: Can a staggered character make a full attack?
      Answer: No. A staggered character has one standard or move action, and a full attack is a full-round action.

      Given the character is staggered
      And the turn includes making a full attack
      When I take my turn
      Then it is not allowed

    Scenario: Can I charge when I have only one action?
      Answer: Yes. You may charge as a standard action, but only as far as your speed.

      Given the character is limited to a single action
      And the turn includes making a charge
      When I take my turn
      Then it is allowed

  @entry:actions-in-a-round,dazed,stunned,cowering,fascinated,unconscious,paralyzed,dead
  @for:turn,stand,move
  Rule: Some conditions allow no action

    @clause:idle
    Scenario Outline: No actions while <state>
      Given the character is <state>
      Then it is not allowed: <reason>

      Examples:
        | state       | reason                                                          |
        | dazed       | a dazed character can take no actions                           |
        | stunned     | a stunned character can take no actions                         |
        | cowering    | a cowering character can take no actions                        |
        | fascinated  | a fascinated character does nothing but attend to the effect    |
        | unconscious | an unconscious character can take no actions                    |
        | asleep      | a sleeping character can take no actions                        |
        | dead        | the dead take no actions                                        |
        | paralyzed   | paralysis allows only mental acts and spells with no components |
        | surprised   | a surprised character does not act in the surprise round        |

    Scenario Outline: Not even a move
      Given the character is <state>
      And the turn includes moving
      When I take my turn
      Then it is <verdict>

      Examples:
        | state      | verdict     |
        | dazed      | not allowed |
        | stunned    | not allowed |
        | cowering   | not allowed |
        | fascinated | not allowed |
        | dying      | not allowed |
        | asleep     | not allowed |
        | dead       | not allowed |
        | paralyzed  | not allowed |
        | surprised  | not allowed |
        | sickened   | allowed     |

    Scenario Outline: Out cold
      Given the character is <state>
      When I take my turn
      Then "idle.<state>" applies

      Examples:
        | state       |
        | unconscious |
        | asleep      |

    Scenario: Can a dazed character take a move action?
      Answer: No. A dazed character can take no actions at all.

      Given the character is dazed
      And the turn includes a move-equivalent task
      When I take my turn
      Then it is not allowed

  @entry:nauseated
  Rule: The nauseated have one move action
    Source: Conditions > Nauseated

    The text allows no action but that one. We take it at its word, so that free actions are barred too.

    @clause:nauseated.one-move @for:turn,move
    Scenario Outline: It is too much for the nauseated if <excess>
      Given the character is nauseated
      And <excess>
      Then it is not allowed: a nauseated character can take only a single move action, and cannot attack or cast

      Examples:
        | id       | excess                                       |
        | standard | the standard actions needed are at least 1   |
        | full     | the full-round actions needed are at least 1 |
        | moves    | the move actions needed are at least 2       |
        | spell    | the turn includes casting a quickened spell  |

    @clause:nauseated.no-free @reading
    Scenario: The nauseated take no free actions
      Given the character is nauseated
      And the free actions needed are at least 1
      Then it is not allowed: as we read it, a nauseated character has one move action and not even a free action

    @clause:nauseated.says
    Scenario: What nausea allows
      Given the character is nauseated
      Then the verdict says: a single move action is all that a nauseated character gets

    Scenario Outline: Too sick to fight
      Given the character is nauseated
      And the turn includes <deeds>
      When I take my turn
      Then it is <verdict>
      And "nauseated.says" applies

      Examples:
        | deeds                     | verdict     |
        | moving                    | allowed     |
        | moving and moving         | not allowed |
        | attacking                 | not allowed |
        | withdrawing               | not allowed |
        | dropping prone            | not allowed |
        | casting a quickened spell | not allowed |

    Scenario: Nausea stops even a quickened spell
      Given the character is nauseated
      And the turn includes casting a quickened spell
      When I take my turn
      Then "nauseated.one-move.spell" applies

    Scenario: A settled stomach
      Given the turn includes moving
      When I take my turn
      Then "nauseated.says" does not apply

    Scenario: Can I drink a potion while nauseated?
      Answer: No. Drinking is a standard action, and a nauseated character has only a move action.

      Given the character is nauseated
      And the turn includes drinking a potion
      When I take my turn
      Then it is not allowed

  @entry:panicked,frightened,turned,confused
  Rule: Fear and confusion choose for you

    @clause:fear.panicked
    Scenario: A panicked character only flees
      Given the character is panicked
      And the turn includes attacking, making a full attack, making a charge or closing in
      Then it is not allowed: a panicked character only flees, and cowers if cornered

    @clause:fear.says
    Scenario Outline: A <state> character is not free to choose
      Given the character is <state>
      Then the verdict says: <words>

      Examples:
        | state      | words                                          |
        | panicked   | a panicked character may act only to flee      |
        | frightened | a frightened character must flee if it can     |
        | turned     | turned undead must flee                        |
        | confused   | a confused character rolls to see what it does |

    Scenario Outline: In a panic
      Given the character is <state>
      And the turn includes <deed>
      When I take my turn
      Then it is <verdict>

      Examples:
        | state    | deed                 | verdict     |
        | panicked | attacking            | not allowed |
        | panicked | making a full attack | not allowed |
        | panicked | making a charge      | not allowed |
        | panicked | closing in           | not allowed |
        | panicked | running flat out     | allowed     |
        | shaken   | attacking            | allowed     |

    Scenario Outline: The warning
      Given the character is <state>
      When I take my turn
      Then "fear.says.<state>" applies

      Examples:
        | state      |
        | panicked   |
        | frightened |
        | turned     |
        | confused   |

    Scenario: The shaken choose freely
      Given the character is shaken
      When I take my turn
      Then "fear.says" does not apply

  Rule: Standing Up
    Source: Combat I > Move Actions > Stand up
    Also called: stand up, getting up, get up, rising from prone, dropping prone
    In brief: A move action that provokes. Dropping prone is free, and does not.

    Standing up from prone is a move action, and provokes attacks of opportunity. You keep your standard action. Since
    you move no distance, you may also take a 5-foot step. An attack of opportunity interrupts what provokes it, so we
    take it to come while you are still prone. The text does not say so outright.

    Dropping prone is a free action that does not provoke.

    @clause:stand.cost @for:stand
    Scenario: Standing up is a move action that provokes
      Then the verdict says: standing up is a move action, and provokes attacks of opportunity

    @clause:stand.to-shoot
    Scenario: Most ranged weapons need you on your feet
      Source: Conditions > Prone

      Given the character is prone
      And the turn includes attacking or making a full attack
      And the turn does not include standing up
      And the weapon is listed as ranged or the weapon is thrown
      And the weapon does not have the property crossbow
      And the weapon is not a shuriken
      Then it is not allowed: you must stand up to use that ranged weapon

    Scenario: Getting up
      When I stand up
      Then the verdict includes "a move action, and provokes"

    Scenario Outline: Shooting from the floor
      Given the character is <state>
      And the weapon is a <weapon>
      And the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | state     | weapon         | deeds                     | verdict     |
        | prone     | longbow        | attacking                 | not allowed |
        | prone     | longbow        | making a full attack      | not allowed |
        | prone     | longbow        | speaking                  | allowed     |
        | prone     | longbow        | standing up and attacking | allowed     |
        | prone     | light crossbow | attacking                 | allowed     |
        | prone     | shuriken       | attacking                 | allowed     |
        | prone     | longsword      | attacking                 | allowed     |
        | not prone | longbow        | attacking                 | allowed     |

    Scenario: A dagger cannot be thrown from the floor
      Given the character is prone
      And the weapon is a dagger
      And the weapon is thrown
      And the turn includes attacking
      When I take my turn
      Then it is not allowed

    Scenario: Can I stand up and attack in one turn?
      Answer: Yes. Standing up is a move action, which leaves a standard action for one attack.

      Given the character is prone
      And the turn includes standing up and attacking
      When I take my turn
      Then it is allowed

    Scenario: Can I stand up and make a full attack?
      Answer: No. Standing up is a move action, and a full attack needs the whole round.

      Given the turn includes standing up and making a full attack
      When I take my turn
      Then it is not allowed

  Rule: Crawling
    Source: Combat I > Move Actions > Move
    Also called: crawl, moving while prone

    You can crawl 5 feet as a move action. It provokes from everyone who threatens you at any point of the crawl.

    The text gives a prone character no other way to move. We read it as allowing none, not even a 5-foot step, which
    needs a listed speed.

    @clause:crawl.only @reading @for:turn,move
    Scenario: A prone character can only crawl
      Given the character is prone
      And the turn does not include standing up
      And the turn includes moving, closing in, running flat out, making a charge, withdrawing or taking a 5-foot step
      Then it is not allowed: while prone you can only crawl, 5 feet for a move action

    Scenario Outline: Along the floor
      Given the character is prone
      And the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                  | verdict     |
        | crawling along         | allowed     |
        | standing up and moving | allowed     |
        | moving                 | not allowed |
        | closing in             | not allowed |
        | running flat out       | not allowed |
        | making a charge        | not allowed |
        | withdrawing            | not allowed |

    Scenario: Can I take a 5-foot step while prone?
      Answer: No, as we read it. While prone you crawl 5 feet as a move action, and that provokes.

      Given the character is prone
      And the turn includes taking a 5-foot step
      When I take my turn
      Then it is not allowed
