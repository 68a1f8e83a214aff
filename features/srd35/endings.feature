@for:ends
Feature: When conditions end
  Source: Conditions

  @entry:conditions
  Rule: Some conditions say how they end

    @clause:ends.own
    Scenario Outline: The end of being <condition>
      Given the character is <condition>
      Then the verdict says: <ending>

      Examples:
        | condition       | ending                                                                                   |
        | fatigued        | fatigue ends after 8 hours of complete rest                                              |
        | exhausted       | 1 hour of complete rest turns exhaustion into fatigue, which takes 8 hours more          |
        | dazed           | being dazed usually lasts 1 round                                                        |
        | flat-footed     | a creature is flat-footed until its first regular turn of the fight                      |
        | prone           | being prone ends when it stands up, which is a move action that provokes                 |
        | turned          | turned undead flee for 10 rounds                                                         |
        | fascinated      | an obvious threat ends fascination, and so does an ally's standard action                |
        | staggered       | being staggered ends once its hit points are more than its nonlethal damage              |
        | disabled        | being disabled ends once it has 1 hit point or more                                      |
        | dying           | dying ends with a 10% roll each round, a DC 15 Heal check, any healing, or death at -10  |
        | stable          | a stable creature has a 10% chance each hour to wake, and wakes if healed to 0           |
        | ability damaged | ability damage heals by 1 point a day for each score, or 2 with bed rest                 |
        | ability drained | ability drain is permanent, and only magic restores it                                   |
        | energy drained  | a negative level lasts 24 hours, and then a failed Fortitude save makes it a lost level  |
        | pinned          | a pin lasts 1 round, or until it wins an opposed check to break it                       |
        | grappling       | it leaves a grapple by winning a grapple check, or with Escape Artist                    |
        | dead            | only magic that restores life ends death                                                 |

    Scenario Outline: Each ending
      Given the character is <condition>
      When I ask when it ends
      Then the verdict includes "<words>"
      And "ends.cause" does not apply

      Examples:
        | condition       | words           |
        | dazed           | 1 round         |
        | flat-footed     | first regular   |
        | prone           | stands up       |
        | turned          | 10 rounds       |
        | staggered       | nonlethal       |
        | disabled        | 1 hit point     |
        | dying           | DC 15           |
        | stable          | each hour       |
        | ability damaged | 1 point a day   |
        | energy drained  | 24 hours        |
        | pinned          | 1 round         |
        | grappling       | Escape Artist   |
        | dead            | restores life   |

    Scenario: With no condition there is nothing to end
      When I ask when it ends
      Then the verdict includes "Name a condition"

  @entry:conditions
  Rule: The rest last as long as their cause says

    @clause:ends.body @group:ends.cause
    Scenario: A condition of the body lasts as long as its cause says
      Given the character is blinded, dazzled, deafened, entangled, nauseated, paralyzed, petrified, sickened or stunned
      Then the verdict says: it lasts as long as its cause says

    @clause:ends.mind @group:ends.cause
    Scenario: Fear, confusion and invisibility last as long as their cause says
      Given the character is shaken, frightened, panicked, cowering, confused or invisible
      Then the verdict says: it lasts as long as its cause says

    Scenario Outline: No ending of its own
      Given the character is <condition>
      When I ask when it ends
      Then the verdict includes "as its cause says"

      Examples:
        | condition  |
        | blinded    |
        | dazzled    |
        | deafened   |
        | entangled  |
        | nauseated  |
        | paralyzed  |
        | petrified  |
        | sickened   |
        | stunned    |
        | shaken     |
        | frightened |
        | panicked   |
        | cowering   |
        | confused   |
        | invisible  |

  @entry:unconscious
  Rule: Coming round
    Source: Combat I > Injury and Death

    @clause:ends.unconscious
    Scenario: The unconscious wake when their hit points allow
      Given the character is unconscious
      And the character is not dying
      And the character is not stable
      And the character is not petrified
      Then the verdict says: if wounds felled it, it wakes once its hit points reach both 0 and its nonlethal damage

    Scenario: Hit points do not wake one that poison put to sleep
      Given the character is unconscious
      When I ask when it ends
      Then the verdict includes "if wounds felled it"

    Scenario Outline: Out cold, for one reason or another
      Given the character is <condition>
      When I ask when it ends
      Then "ends.unconscious" <applies>

      Examples:
        | condition   | applies        |
        | unconscious | applies        |
        | dying       | does not apply |
        | stable      | does not apply |
        | petrified   | does not apply |

  @entry:fatigued,exhausted
  Rule: Resting it off

    Scenario: Does a night's rest end fatigue?
      Answer: Yes. Fatigue ends after 8 hours of complete rest.

      Given the character is fatigued
      When I ask when it ends
      Then the verdict includes "8 hours of complete rest"

    Scenario: Does an hour's rest end fatigue?
      Answer: No. Fatigue takes 8 hours of complete rest.

      Given the character is fatigued
      When I ask when it ends
      Then the verdict includes "8 hours of complete rest"

    Scenario: Does an hour's rest turn exhaustion into fatigue?
      Answer: Yes. After 1 hour of complete rest, an exhausted creature is only fatigued.

      Given the character is exhausted
      When I ask when it ends
      Then the verdict includes "1 hour of complete rest"

  @entry:fascinated
  Rule: Breaking a fascination

    Scenario: Does an obvious threat end fascination?
      Answer: Yes. An obvious threat, such as someone drawing a weapon, casting or aiming at it, ends it at once.

      Given the character is fascinated
      When I ask when it ends
      Then the verdict includes "an obvious threat"

    Scenario: Can I shake a friend out of fascination?
      Answer: Yes. That takes a standard action.

      Given the character is fascinated
      When I ask when it ends
      Then the verdict includes "an ally's standard action"

  @entry:ability-drained
  Rule: Drain does not heal

    Scenario: Does ability drain heal with rest?
      Answer: No. Ability drain is permanent, and only magic restores it.

      Given the character is ability drained
      When I ask when it ends
      Then the verdict includes "permanent"
