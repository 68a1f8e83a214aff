Feature: What spells do to a turn
  Source: Spells > Spell Descriptions

  @entry:haste
  Rule: Haste gives one more action, for one attack or a few other things

    @clause:haste.action @replaces
    Scenario: Haste gives an extra action of a limited kind
      Given the attacker is under Haste
      And the turn includes attack, grapple, shove, dash, disengage, hide or object use or the free interactions needed are at least 2
      Then the turn has 1 action

    @clause:haste.limits @replaces @for:turn
    Scenario: Haste's extra action has only a few uses
      Given the attacker is under Haste
      Then the verdict says: Haste's extra action can be only one attack, Dash, Disengage, Hide or Utilize

    Scenario Outline: A hasted turn
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                            | outcome                       |
        | the attacker is under Haste and the turn includes attack and the turn includes an action spell                       | it is allowed                 |
        | the attacker is not under Haste and the turn includes attack and the turn includes an action spell                   | "haste.action" does not apply |
        | the attacker is under Haste and the turn includes grapple and the turn includes an action spell                      | it is allowed                 |
        | the attacker is under Haste and the turn includes shove and the turn includes an action spell                        | it is allowed                 |
        | the attacker is under Haste and the turn includes dash and the turn includes an action spell                         | it is allowed                 |
        | the attacker is under Haste and the turn includes disengage and the turn includes an action spell                    | it is allowed                 |
        | the attacker is under Haste and the turn includes hide and the turn includes an action spell                         | it is allowed                 |
        | the attacker is under Haste and the turn includes object use and the turn includes an action spell                   | it is allowed                 |
        | the attacker is under Haste and weapon draws are 2 and the turn includes an action spell                             | it is allowed                 |
        | the attacker is under Haste and the turn includes dodge and the turn includes an action spell                        | "haste.action" does not apply |
        | the attacker is under Haste and the turn includes dodge and weapon draws are 1 and the turn includes an action spell | "haste.action" does not apply |
        | the attacker is under Haste and the turn includes dodge                                                              | "haste.limits" applies        |
        | the attacker is not under Haste and the turn includes dodge                                                          | "haste.limits" does not apply |
        | the attacker is under Haste and the turn includes an action spell and the turn includes an action cantrip            | it is not allowed             |

  @entry:slow-spell
  Rule: Slow may spoil a spell

    @clause:slow-spell.cast @replaces @for:cast
    Scenario: Slow may spoil a spell with gestures
      Given the attacker is under Slow
      And the spell has a somatic component
      Then the verdict says: under Slow, a spell with a Somatic component has a 25 percent chance to fail

    Scenario Outline: Casting while slowed
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                                            | outcome                          |
        | the attacker is under Slow and the spell has a somatic component     | "slow-spell.cast" applies        |
        | the attacker is not under Slow and the spell has a somatic component | "slow-spell.cast" does not apply |
        | the attacker is under Slow and the spell has no somatic component    | "slow-spell.cast" does not apply |

  @entry:slow-spell,confusion,shocking-grasp
  Rule: Slow and Confusion take away Reactions, and Shocking Grasp only Opportunity Attacks

    @clause:under.unreactive @replaces
    Scenario Outline: Slow or Confusion leaves the <who> no Reactions
      Given the <who> is under Slow or Confusion
      Then a spell denies the <who> its reactions

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:shocking-grasp.retreat
    Scenario: Shocking Grasp keeps the enemy from making an Opportunity Attack
      Given the target is under Shocking Grasp
      Then "retreat.provokes" is set aside

    @clause:shocking-grasp.attack @for:attack
    Scenario: Shocking Grasp rules out an Opportunity Attack
      Given the attacker is under Shocking Grasp
      And the attack is an opportunity attack
      Then it is not allowed: Shocking Grasp keeps it from making Opportunity Attacks until its next turn starts

    @clause:confusion.bonus @for:turn
    Scenario: Confusion rules out Bonus Actions
      Given the attacker is under Confusion
      And the bonus actions needed are at least 1
      Then it is not allowed: Confusion keeps it from taking Bonus Actions

    Scenario Outline: No Reactions
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                        | question      | outcome                           |
        | the attacker is under Slow and the turn includes an other reaction               | I take a turn | it is not allowed                 |
        | the attacker is under Confusion and the turn includes an other reaction          | I take a turn | it is not allowed                 |
        | the attacker is not under Slow and the turn includes an other reaction           | I take a turn | it is allowed                     |
        | the target is under Slow                                                         | I retreat     | it provokes no opportunity attack |
        | the target is under Confusion                                                    | I retreat     | it provokes no opportunity attack |
        | the target is not under Slow                                                     | I retreat     | it provokes an opportunity attack |
        | the target is under Shocking Grasp                                               | I retreat     | it provokes no opportunity attack |
        | the target is not under Shocking Grasp                                           | I retreat     | it provokes an opportunity attack |
        | the attacker is under Shocking Grasp and the attack is an opportunity attack     | I attack      | it is not allowed                 |
        | the attacker is not under Shocking Grasp and the attack is an opportunity attack | I attack      | it is allowed                     |
        | the attacker is under Shocking Grasp                                             | I attack      | it is allowed                     |
        | the attacker is under Confusion and the turn includes an other bonus action      | I take a turn | it is not allowed                 |
        | the attacker is not under Confusion and the turn includes an other bonus action  | I take a turn | it is allowed                     |
        | the attacker is under Confusion                                                  | I take a turn | it is allowed                     |
        | the attacker is under Shocking Grasp and the turn includes a reaction spell      | I take a turn | it is allowed                     |

  @entry:conjure-woodland-beings
  Rule: Conjure Woodland Beings makes Disengage a Bonus Action

    @clause:woodland-beings.disengage @for:turn @group:turn.costs @group:quick-spells
    Scenario: Conjure Woodland Beings lets it Disengage as a bonus action
      Given the attacker is under Conjure Woodland Beings
      And the turn includes disengage
      And "quick.deed.disengage" does not apply
      And the attacker is not under Slow
      Then "turn.action.disengage" is set aside
      And each disengage costs an action or bonus action
      And the verdict says: with Conjure Woodland Beings, one Disengage can be its bonus action

    Scenario Outline: A quick Disengage
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                                                                 | outcome                                        |
        | the attacker is under Conjure Woodland Beings and the turn includes disengage and the turn includes an attack                                             | it is allowed                                  |
        | the attacker is under Conjure Woodland Beings and the turn includes disengage and the turn includes an attack                                             | the verdict includes "can be its bonus action" |
        | the attacker is not under Conjure Woodland Beings and the turn includes disengage and the turn includes an attack                                         | "woodland-beings.disengage" does not apply     |
        | the attacker is under Conjure Woodland Beings and the turn includes an attack                                                                             | "woodland-beings.disengage" does not apply     |
        | the attacker is under Conjure Woodland Beings and the turn includes disengage and the turn includes an other bonus action and the turn includes an attack | it is not allowed                              |
        | the attacker is under Conjure Woodland Beings and the turn includes disengage and the attacker is under Slow and the turn includes an attack              | "woodland-beings.disengage" does not apply     |
        | the attacker is under Conjure Woodland Beings and the turn includes disengage and the turn includes an attack and the turn includes dodge                 | it is not allowed                              |

    Scenario Outline: Conjure Woodland Beings and Cunning Action share one bonus action
      Given the attacker is under Conjure Woodland Beings and the attacker has Cunning Action and the turn includes disengage
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                              | result                                     |
        | the turn includes an attack                            | it is allowed                              |
        | the turn includes an attack                            | "woodland-beings.disengage" does not apply |
        | the turn includes an attack and the turn includes hide | it is not allowed                          |

  @entry:confusion,stinking-cloud
  Rule: With no Bonus Action, nothing can be moved onto it

    @clause:no-bonus.quick @for:turn
    Scenario: Confusion or Stinking Cloud leaves no Bonus Action for a quick deed
      Given the attacker is under Confusion or Stinking Cloud
      And the attacker is under Confusion or the spell's area has a hold on the creature
      Then "quick.deed" and "quick-spells" are set aside

    Scenario Outline: A rogue who has no Bonus Action
      Given the turn includes dash
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                                                                                 | result                      |
        | the attacker has Cunning Action and the attacker is under Confusion and the turn includes an attack                                                       | it is not allowed           |
        | the attacker has Cunning Action and the attacker is under Confusion and the spell's area has no hold on the creature                                      | "quick.deed" does not apply |
        | the attacker has Cunning Action and the attacker is under Stinking Cloud                                                                                  | it is not allowed           |
        | the attacker is under Expeditious Retreat and the attacker is under Stinking Cloud                                                                        | it is not allowed           |
        | the attacker has Cunning Action and the attacker is under Stinking Cloud and the spell's area has no hold on the creature and the turn includes an attack | it is allowed               |
        | the attacker has Cunning Action and the turn includes an attack                                                                                           | it is allowed               |

  @entry:stinking-cloud,bestow-curse
  Rule: Stinking Cloud and Bestow Curse can take over a turn

    @clause:stinking-cloud.turn @replaces @for:turn
    Scenario: A failed save against Stinking Cloud costs its action and Bonus Action
      Given the attacker is under Stinking Cloud
      And the spell's area has a hold on the creature
      And the actions needed plus the bonus actions needed is at least 1
      Then it is not allowed: having failed its save against Stinking Cloud, it can take no action or Bonus Action this turn

    @clause:stinking-cloud.act @replaces @for:attack,cast,hide,escape
    Scenario: Stinking Cloud may have taken its action
      Given the attacker is under Stinking Cloud
      And the spell's area has a hold on the creature
      Then the verdict says: on a turn when it fails its save against Stinking Cloud, it is Poisoned and has no action or Bonus Action for this

    @clause:bestow-curse.turn @replaces @for:turn
    Scenario: Bestow Curse can force it to Dodge
      Given the attacker is under Bestow Curse
      And the caster's choice covers this
      Then the verdict says: it must pass a Wisdom save against the curse as its turn starts, or take the Dodge action

    Scenario Outline: An action lost
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                         | question      | outcome                             |
        | the attacker is under Stinking Cloud and the turn includes dodge                                                  | I take a turn | it is not allowed                   |
        | the attacker is not under Stinking Cloud and the turn includes dodge                                              | I take a turn | it is allowed                       |
        | the attacker is under Stinking Cloud and the spell's area has no hold on the creature and the turn includes dodge | I take a turn | it is allowed                       |
        | the attacker is under Stinking Cloud and the turn includes an other bonus action                                  | I take a turn | it is not allowed                   |
        | the attacker is under Stinking Cloud and the turn includes a move                                                 | I take a turn | it is allowed                       |
        | the attacker is under Stinking Cloud                                                                              | I attack      | "stinking-cloud.act" applies        |
        | the attacker is not under Stinking Cloud                                                                          | I attack      | "stinking-cloud.act" does not apply |
        | the attacker is under Stinking Cloud and the spell's area has no hold on the creature                             | I attack      | "stinking-cloud.act" does not apply |
        | the attacker is under Bestow Curse and the caster's choice covers this                                            | I take a turn | "bestow-curse.turn" applies         |
        | the attacker is not under Bestow Curse and the caster's choice covers this                                        | I take a turn | "bestow-curse.turn" does not apply  |
        | the attacker is under Bestow Curse and the caster's choice does not cover this                                    | I take a turn | "bestow-curse.turn" does not apply  |

  @entry:polymorph,antimagic-field,befuddlement
  Rule: Polymorph, Antimagic Field and Befuddlement stop spellcasting

    @clause:no-spells.cast @replaces @for:cast
    Scenario: Polymorph, Antimagic Field or Befuddlement keeps it from casting
      Given the attacker is under Polymorph, Antimagic Field or Befuddlement
      Then it is not allowed: the spell that it is under keeps it from casting spells

    @clause:no-spells.turn @replaces @for:turn
    Scenario: Befuddlement leaves no spell in its turn
      Given the attacker is under Befuddlement
      And the turn includes action spell, action cantrip, bonus action spell, bonus action cantrip or reaction spell
      Then it is not allowed: Befuddlement keeps it from casting spells

    Scenario Outline: No spells
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                        | question       | outcome           |
        | the attacker is under Polymorph                                                  | I cast a spell | it is not allowed |
        | the attacker is under Antimagic Field                                            | I cast a spell | it is not allowed |
        | the attacker is under Befuddlement                                               | I cast a spell | it is not allowed |
        | the attacker is not under Polymorph                                              | I cast a spell | it is allowed     |
        | the attacker is under Befuddlement and the turn includes an action spell         | I take a turn  | it is not allowed |
        | the attacker is not under Befuddlement and the turn includes an action spell     | I take a turn  | it is allowed     |
        | the attacker is under Befuddlement and the turn includes an action cantrip       | I take a turn  | it is not allowed |
        | the attacker is under Befuddlement and the turn includes an bonus action spell   | I take a turn  | it is not allowed |
        | the attacker is under Befuddlement and the turn includes an bonus action cantrip | I take a turn  | it is not allowed |
        | the attacker is under Befuddlement and the turn includes an reaction spell       | I take a turn  | it is not allowed |
        | the attacker is under Befuddlement and the turn includes dodge                   | I take a turn  | it is allowed     |

  @entry:maze
  Rule: Leaving Maze takes a Study action and a DC 20 Intelligence (Investigation) check

    @clause:maze.escape @replaces @for:escape @group:spell-escapes
    Scenario: Leaving Maze takes an Intelligence check
      Given the attacker is under Maze
      Then "escape.how" is set aside
      And the verdict says: leaving Maze takes a Study action and a DC 20 Intelligence (Investigation) check

    Scenario Outline: Lost in the maze
      Given <situation>
      When I try to escape
      Then <outcome>

      Examples:
        | situation                      | outcome                      |
        | the attacker is under Maze     | "maze.escape" applies        |
        | the attacker is not under Maze | "maze.escape" does not apply |

    Scenario: The way out of a maze is found by thinking
      Given the attacker is under Maze
      When I try to escape
      Then the verdict includes "DC 20 Intelligence (Investigation)"
      And "escape.how" is set aside

  @entry:blink
  Rule: Blink may have taken it away, on a d6

    @clause:blink.away @replaces @for:attack,damage,spot,cast,grapple,shove
    Scenario: Blink may have it on the Ethereal Plane
      Given the target is under Blink
      Then the verdict says: a creature under Blink rolls a d6 as each of its turns ends. On 4 or more it is on the Ethereal Plane until its next turn starts, and as a rule only what is there can affect it

    Scenario Outline: Now here, now gone
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                     | outcome                     |
        | the target is under Blink     | "blink.away" applies        |
        | the target is not under Blink | "blink.away" does not apply |
