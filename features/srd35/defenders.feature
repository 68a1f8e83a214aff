@for:attack
Feature: The defender's condition
  Source: Combat II > Table: Armor Class Modifiers

  @entry:prone,squeezing,attack-modifiers @group:posture
  Rule: A low target is easy to strike and hard to shoot

    @clause:low.prone-melee
    Scenario: A prone target is at -4 AC in melee
      Given a prone defender
      And a melee attack
      Then AC -4

    @clause:low.prone-ranged
    Scenario: A prone target has +4 AC against ranged attacks
      Given a prone defender
      And a ranged attack
      Then AC +4

    @clause:low.kneeling-melee
    Scenario: A kneeling or sitting target is at -2 AC in melee
      Given the target is kneeling or sitting
      And a melee attack
      Then AC -2

    @clause:low.kneeling-ranged
    Scenario: A kneeling or sitting target has +2 AC against ranged attacks
      Given the target is kneeling or sitting
      And a ranged attack
      Then AC +2

    @clause:low.squeezing
    Scenario: A squeezing target is at -4 AC
      Given the target is squeezing
      Then AC -4

    Scenario Outline: Posture
      Given the target is <posture>
      And a <kind> attack
      When I attack
      Then the AC modifier is <change>
      And the target keeps its Dexterity bonus

      Examples:
        | posture   | kind   | change |
        | prone     | melee  | -4     |
        | prone     | ranged | +4     |
        | kneeling  | melee  | -2     |
        | kneeling  | ranged | +2     |
        | sitting   | melee  | -2     |
        | sitting   | ranged | +2     |
        | squeezing | ranged | -4     |
        | dazed     | melee  | 0      |
        | dazed     | ranged | 0      |

    Scenario: Does a prone target get its +4 AC against a shot from right beside it?
      Answer: Yes. The bonus counts against every ranged attack, at any distance.

      Given a prone defender 5 feet away
      And a ranged attack
      When I attack
      Then the AC modifier is +4

  Rule: Denied Dexterity
    Source: Combat I > Armor Class; Combat II > Table: Armor Class Modifiers
    Also called: losing Dexterity to AC, lose Dex bonus, denied Dex, no Dex bonus
    In brief: Flat-footed, stunned, blinded, cowering, helpless, grappling another, running, climbing, feinted or facing
    the unseen: no Dexterity or dodge bonus to AC.

    Whoever cannot react to a blow has no Dexterity bonus to AC, and no dodge bonus either. A Dexterity penalty stays.
    It is open to a sneak attack, even if it had no bonus to lose. That is so of a target that is:

    - flat-footed or surprised, balancing or climbing;
    - blinded, cowering or stunned, each of which also takes 2 from its AC;
    - helpless or pinned, with a Dexterity that counts as 0;
    - grappling someone other than the attacker;
    - running, unless it has the Run feat;
    - fooled by a feint, for the feinter's next melee attack;
    - in darkness, with no darkvision;
    - squeezing through a space with Escape Artist;
    - attacked by someone invisible.

    Being flanked, prone, dazed or entangled does not do it, and nor does casting a spell.

    @clause:denied.flat-footed
    Scenario: A flat-footed target has no Dexterity bonus
      Given the target is flat-footed or the target is on a climb or keeping its balance
      Then the target is denied its Dexterity bonus

    @clause:denied.running
    Scenario: A runner has no Dexterity bonus
      Source: Combat I > Run
      Given the target has just run
      Then the target is denied its Dexterity bonus

    @clause:denied.run-feat
    Scenario: The Run feat keeps a runner's Dexterity bonus
      Source: Feats > Run
      Given the target has Run
      Then "denied.running" is set aside

    @clause:denied.feint
    Scenario: A feint denies the Dexterity bonus against the next melee attack
      Source: Combat II > Feint
      Given the target has fallen for a feint
      And a melee attack
      Then the target is denied its Dexterity bonus

    @clause:denied.stated
    Scenario: The target cannot react to the blow
      Given something else denies the target its Dexterity bonus
      Then the target is denied its Dexterity bonus

    @clause:denied.amount @group:foes-state
    Scenario: The Dexterity bonus comes off its AC
      Given the target is denied its Dexterity bonus
      And the target's Dexterity counts for something
      And the target's Dexterity modifier is given
      But the stated AC is not the flat-footed one
      Then AC goes down by the higher of the target's Dexterity modifier and the target's Dexterity loss

    @clause:denied.unknown
    Scenario: The AC is lower by a Dexterity bonus that nobody gave
      Given the target is denied its Dexterity bonus
      And the target's Dexterity modifier is not given
      And the stated AC is not the flat-footed one or the target's Dexterity counts as nothing
      Then the AC may be lower than stated

    @clause:denied.ask
    Scenario: A low roll may yet hit
      Given "denied.unknown" applies
      And the attack total is less than the final AC
      Then the verdict says: the total is {the final AC minus the attack total} short, before its Dexterity comes off

    @clause:denied.dodge
    Scenario: Dodge bonuses go with the Dexterity bonus
      Given the target is denied its Dexterity bonus
      Then "dodge-bonus" is set aside

    Scenario Outline: A target with +3 Dexterity
      Given <scene>
      And the target's Dexterity modifier is 3
      When I attack
      Then the AC modifier is <change>
      And the AC is as stated

      Examples:
        | scene                                                              | change |
        | the target is flat-footed                                          | -3     |
        | the target is surprised                                            | -3     |
        | the target is on a climb or keeping its balance                    | -3     |
        | the target has just run                                            | -3     |
        | the target has just run and the target has Run                     | 0      |
        | the target has fallen for a feint and a melee attack               | -3     |
        | the target has fallen for a feint and a ranged attack              | 0      |
        | something else denies the target its Dexterity bonus               | -3     |
        | the target is flat-footed and the stated AC is the flat-footed one | 0      |
        | a melee attack                                                     | 0      |

    Scenario Outline: A roll against AC 15, with no word of Dexterity
      Given the target is <state>
      And a melee attack
      And the stated AC is the <which> one
      And the roll is <roll>
      And the base AC is 15
      When I attack
      Then <result>
      And "denied.ask" <hint>

      Examples:
        | state       | which       | roll | result                          | hint           |
        | flat-footed | usual       | 15   | the attack hits                 | does not apply |
        | flat-footed | usual       | 14   | the verdict includes "1 short"  | applies        |
        | flat-footed | flat-footed | 14   | the attack misses               | does not apply |
        | asleep      | flat-footed | 5    | the AC may be lower than stated | applies        |

    Scenario: Does a Dexterity penalty to AC go away when I am flat-footed?
      Answer: No. Only a bonus is lost, and a penalty stays.

      Given the target is flat-footed
      And the target's Dexterity modifier is -2
      When I attack
      Then the AC modifier is 0

    Scenario: Do I keep my dodge bonuses when I am denied my Dexterity bonus?
      Answer: No. Whatever takes away your Dexterity bonus to AC takes your dodge bonuses too.

      Given the target is flat-footed
      And the target's dodge bonus is 2
      When I attack
      Then the AC modifier is 0

    Scenario: Does a flanked target lose its Dexterity bonus?
      Answer: No. Flanking gives the attacker +2 and allows a sneak attack, but the target is not flat-footed.

      Given the attacker is flanking
      When I attack
      Then the target keeps its Dexterity bonus

  @entry:stunned,cowering @group:posture
  Rule: Too shocked to defend itself

    @clause:shocked
    Scenario Outline: A <state> target is at -2 AC, with no Dexterity bonus
      Given the target is <state>
      Then AC -2
      And the target is denied its Dexterity bonus

      Examples:
        | state    |
        | stunned  |
        | cowering |

    Scenario Outline: Reeling or cringing
      Given the target is <state>
      When I attack
      Then the AC modifier is -2
      And the target is denied its Dexterity bonus

      Examples:
        | state    |
        | stunned  |
        | cowering |

  @entry:entangled,fatigued,exhausted
  Rule: Lost Dexterity comes off AC
    Source: Conditions

    Each 2 points of Dexterity are 1 point of AC. Armor that already limits the bonus may hide some of the loss.

    @clause:slow.entangled
    Scenario: An entangled target has -4 Dexterity
      Given the target is entangled
      Then the target's Dexterity loss +2

    @clause:slow.fatigued
    Scenario: A fatigued target has -2 Dexterity
      Given the target is fatigued
      But the target is not exhausted
      Then the target's Dexterity loss +1

    @clause:slow.exhausted
    Scenario: An exhausted target has -6 Dexterity
      Given the target is exhausted
      Then the target's Dexterity loss +3

    @clause:slow.ac @group:foes-state
    Scenario: It keeps its Dexterity bonus to AC, less any Dexterity lost
      Given the target keeps its Dexterity bonus
      Then AC goes down by the target's Dexterity loss

    Scenario Outline: A slowed target with +1 Dexterity
      Given the target is <state>
      And the target's Dexterity modifier is 1
      When I attack
      Then the AC modifier is <change>

      Examples:
        | state                     | change |
        | entangled                 | -2     |
        | fatigued                  | -1     |
        | exhausted                 | -3     |
        | fatigued and exhausted    | -3     |
        | entangled and flat-footed | -2     |

  @entry:uncanny-dodge
  Rule: Uncanny Dodge keeps the Dexterity bonus
    Source: Classes I > Barbarian

    An invisible attacker still has its +2. The feature does not mention feints, grapples or blindness, so those still
    work, and so does darkness. We count a hidden attacker as invisible here.

    @clause:uncanny-dodge
    Scenario: Uncanny Dodge works when flat-footed, and against the unseen
      Given the target has Uncanny Dodge or Improved Uncanny Dodge
      Then "denied.flat-footed" and "unseen-denies" are set aside

    Scenario Outline: A barbarian on guard
      Given the target has <feature>
      And <scene>
      When I attack
      Then the target <result> its Dexterity bonus

      Examples:
        | feature                | scene                     | result    |
        | Uncanny Dodge          | the target is flat-footed | keeps     |
        | Improved Uncanny Dodge | the attacker is invisible | keeps     |
        | Uncanny Dodge          | the target is stunned     | is denied |
        | Uncanny Dodge          | the target is paralyzed   | is denied |

  @entry:grappling,pinned
  Rule: Attacking someone who is in a grapple
    The table of AC modifiers gives a pinned target -4 in melee only. The grapple rules give it against every opponent
    but the one who pins. We follow the table for ranged attacks, and take a grappler to hold the pin.

    @clause:held.dex
    Scenario: A grappler has no Dexterity bonus against those outside the grapple
      Given the target is grappling
      But the attacker is not grappling
      Then the target is denied its Dexterity bonus

    @clause:held.random
    Scenario: A shot into a grapple strikes a grappler at random
      Given the target is grappling
      And a ranged attack
      But the attacker does not have Improved Precise Shot
      Then the verdict says: roll at random to see which grappler the shot strikes

    @clause:held.pinned @group:foes-state @reading
    Scenario: A pinned target is at -4 AC in melee
      Given the target is pinned
      And a melee attack
      But the attacker does not hold the pin
      Then AC -4

    Scenario Outline: Into the tangle
      Given the target is <state>
      And <attack>
      When I attack
      Then the AC modifier is <change>
      And the target <dexterity> its Dexterity bonus
      And "held.random" <random>

      Examples:
        | state     | attack                                 | change | dexterity | random         |
        | grappling | a melee attack                         | 0      | is denied | does not apply |
        | grappling | a ranged attack                        | 0      | is denied | applies        |
        | grappling | the attacker has Improved Precise Shot | 0      | is denied | does not apply |
        | grappling | the attacker is grappling              | 0      | keeps     | does not apply |
        | pinned    | a melee attack                         | -4     | is denied | does not apply |
        | pinned    | a ranged attack                        | 0      | is denied | applies        |
        | pinned    | the attacker is grappling              | 0      | is denied | does not apply |
        | dazed     | a ranged attack                        | 0      | keeps     | does not apply |

    Scenario: Can I hit my friend when I shoot into a grapple?
      Answer: Yes. Roll at random to see which grappler you strike, unless you have Improved Precise Shot.

      Given the target is grappling
      And a ranged attack
      When I attack
      Then the verdict includes "roll at random"
